package dev.skep.command;

import dev.skep.plan.Plan;
import org.jspecify.annotations.Nullable;

/**
 * A query that a command runs, as EXPLAIN shows it.
 *
 * @param plan optimized
 * @param destination the table or folder that takes the rows; null if they go to the client or are only measured
 */
public record PlannedQuery(Plan plan, @Nullable String destination) {}
