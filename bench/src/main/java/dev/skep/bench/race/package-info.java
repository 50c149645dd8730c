/**
 * Runs the same work on Skep and DuckDB in turn, compares the answers and reports the times. May use data.
 */
@NullMarked
package dev.skep.bench.race;

import org.jspecify.annotations.NullMarked;
