/** Measurements that are no race of two engines in this process: memory, growth, plans, and Hive. Uses the suites. */
@NullMarked
package dev.skep.bench.report;

import org.jspecify.annotations.NullMarked;
