/** Conversions between types, and values as the text that users see. Uses {@code vector} and {@code type}. */
@NullMarked
package dev.skep.function.cast;

import org.jspecify.annotations.NullMarked;
