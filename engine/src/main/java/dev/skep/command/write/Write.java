package dev.skep.command.write;

import dev.skep.plan.Plan;

/** One query, and where its rows go. */
public interface Write {
    /** Not optimized yet. */
    Plan plan();

    /** The table or the folder, as EXPLAIN names it. */
    String destination();

    /** Runs the optimized plan into staged files, and returns the number of rows that it changed. */
    long stage(Plan optimized, PendingWrites pending);
}
