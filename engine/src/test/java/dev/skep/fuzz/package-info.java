/** Random queries, whose answers are compared with DuckDB's. */
@NullMarked
package dev.skep.fuzz;

import org.jspecify.annotations.NullMarked;
