/** Scalar, aggregate, window and table functions, one file to a family. Uses {@code vector} and {@code config}. */
@NullMarked
package dev.skep.function;

import org.jspecify.annotations.NullMarked;
