package dev.skep.exec;

/** The end of a pipeline, shared by its threads. */
public interface Sink {
    /** Called by each thread that takes part. */
    Operator operator();

    /** Whether the morsels that no thread has taken yet can be left out. */
    default boolean isSatisfied() {
        return false;
    }
}
