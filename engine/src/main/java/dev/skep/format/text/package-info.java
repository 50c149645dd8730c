/**
 * Files of lines: cutting them into splits and blocks, headers and footers, character sets and compression. A SerDe gives
 * each line its meaning. Uses {@code format.row} and {@code format.codec}.
 */
@NullMarked
package dev.skep.format.text;

import org.jspecify.annotations.NullMarked;
