/**
 * The benchmarks, one class to a suite. May use data and race.
 */
@NullMarked
package dev.skep.bench.suite;

import org.jspecify.annotations.NullMarked;
