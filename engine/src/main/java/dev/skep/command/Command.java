package dev.skep.command;

/** One statement, ready to run. Making a command does no work. */
@FunctionalInterface
public interface Command {
    /** Does the work. Only a query may leave some of it to be done as its result is read. */
    Result run(CommandContext context);
}
