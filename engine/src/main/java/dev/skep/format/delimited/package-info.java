/**
 * Hive's LazySimpleSerDe and MultiDelimitSerDe: fields between delimiters, parsed only where they are asked for. Its
 * parsing and printing of single columns serves other text formats too. Uses {@code format.row}.
 */
@NullMarked
package dev.skep.format.delimited;

import org.jspecify.annotations.NullMarked;
