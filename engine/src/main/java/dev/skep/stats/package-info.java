/**
 * Statistics: exact figures for each file, which may answer queries, and mergeable summaries for each column, which only
 * guide plans and DESCRIBE. Uses {@code vector}, {@code format} and {@code function}.
 */
@NullMarked
package dev.skep.stats;

import org.jspecify.annotations.NullMarked;
