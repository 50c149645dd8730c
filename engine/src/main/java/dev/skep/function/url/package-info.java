/** Takes URLs apart. */
@NullMarked
package dev.skep.function.url;

import org.jspecify.annotations.NullMarked;
