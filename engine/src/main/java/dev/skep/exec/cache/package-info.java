/** Decoded columns of files that are scanned repeatedly, kept in memory that statements do not need. Uses {@code format}. */
@NullMarked
package dev.skep.exec.cache;

import org.jspecify.annotations.NullMarked;
