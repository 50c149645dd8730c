/** Hive's hashes of values, message digests and checksums. */
@NullMarked
package dev.skep.function.hash;

import org.jspecify.annotations.NullMarked;
