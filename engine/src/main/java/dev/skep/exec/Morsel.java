package dev.skep.exec;

import dev.skep.function.Kernel;

/**
 * A run of rows that one thread takes through a pipeline, such as a split.
 *
 * @param index counts from 0 without gaps, in the order of the rows. Threads take morsels in this order
 * @param stream which output of DISTRIBUTE BY or SORT BY the rows belong to; else 0
 * @param split tells it from the morsels of other tasks too, for {@link Kernel#beginSplit}
 */
public record Morsel(int index, int stream, long split) {
    public Morsel(int index, int stream) {
        this(index, stream, index);
    }
}
