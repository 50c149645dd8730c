package dev.skep.exec;

import dev.skep.vector.Batch;

/** One thread's instance of a step in a pipeline. Rows are pushed into it, morsel by morsel. */
public interface Operator {
    default void begin(Morsel morsel) {}

    /** Takes at least one row. The batch is not valid after the call. */
    void accept(Batch batch);

    /** Ends the morsel. Rows that were held back are handed on now. */
    default void end() {}

    /** Whether the rest of this morsel can be left unread. */
    default boolean isSatisfied() {
        return false;
    }

    /** Called once, after this thread's last morsel, unless the statement has failed. No rows are handed on here. */
    default void finish() {}
}
