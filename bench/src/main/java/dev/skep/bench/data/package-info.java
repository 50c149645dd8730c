/**
 * Generates TPC-H and TPC-DS tables as delimited text, once for each scale. Uses no engine.
 */
@NullMarked
package dev.skep.bench.data;

import org.jspecify.annotations.NullMarked;
