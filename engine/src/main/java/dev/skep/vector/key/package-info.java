/** Rows as keys: hash tables that number distinct rows, and encodings that sort. Uses {@code vector}. */
@NullMarked
package dev.skep.vector.key;

import org.jspecify.annotations.NullMarked;
