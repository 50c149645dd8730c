package dev.skep.command;

import dev.skep.syntax.tree.Statement;

/**
 * A statement that defines or describes something: one record that holds what was written and does the work. EXPLAIN
 * shows the record's name and components.
 */
public interface UtilityCommand extends Statement.Utility, Command {
    /** What a statement can change, by which a server decides who may run it. */
    enum Effect {
        /** Its own session at most. */
        SESSION,
        WAREHOUSE,
        /** The Java code that runs. */
        CODE
    }

    Effect effect();

    /** Another command, if this form of the statement writes rows or statistics. */
    default Command command() {
        return this;
    }

    /** It touches no rows, so it simply runs. */
    @Override
    default void rehearse(CommandContext context) {
        run(context).close();
    }
}
