package dev.skep.command;

import java.util.List;

/** One statement, ready to run. Making a command does no work. */
@FunctionalInterface
public interface Command {
    /** Does the work. Only a query may leave some of it to be done as its result is read. */
    Result run(CommandContext context);

    /** The queries that {@link #run} would run. Makes the same checks as it does, but changes nothing. */
    default List<PlannedQuery> explain(CommandContext context) {
        return List.of();
    }

    /** Makes the checks of {@link #run}, and defines what it would define, but reads and writes no rows. */
    default void rehearse(CommandContext context) {
        var _ = explain(context);
    }
}
