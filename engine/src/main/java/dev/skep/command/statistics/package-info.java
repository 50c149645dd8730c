/** ANALYZE and UPDATE STATISTICS, and the measuring of files that LOAD shares with them. Uses {@code stats} and the catalog. */
@NullMarked
package dev.skep.command.statistics;

import org.jspecify.annotations.NullMarked;
