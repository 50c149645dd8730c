package dev.skep.function;

import dev.skep.vector.FlatVector;

/** A scalar function or a cast over whole vectors. One thread uses it, so it may keep state. */
public interface Kernel {
    /** Arguments have exactly {@code size} rows. The result is new or shares the arguments' arrays, never changed. */
    FlatVector apply(FlatVector[] arguments, int size);

    /**
     * Announces the rows of the scan's split with this number. A random function starts afresh here, from its seed
     * and the number, so that its values do not depend on which thread runs the split.
     */
    default void beginSplit(long number) {}
}
