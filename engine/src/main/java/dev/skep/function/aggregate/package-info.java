/** Aggregate functions: their signatures, and accumulators that keep the state of many groups in arrays. */
@NullMarked
package dev.skep.function.aggregate;

import org.jspecify.annotations.NullMarked;
