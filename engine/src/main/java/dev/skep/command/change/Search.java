package dev.skep.command.change;

import dev.skep.plan.Plan;

/**
 * The query that finds the files that a change of rows touches.
 *
 * @param plan gives their names, each with the most source rows that one of its rows matches if it has a second column
 * @param repeatable whether the rewrite chooses rows in these files alone. If not, it has to read every file
 * @param sharesRows whether the rewrite reads rows that are computed for the search
 */
record Search(Plan plan, boolean repeatable, boolean sharesRows) {}
