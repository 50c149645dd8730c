package dev.skep.function;

/** The state of a function that starts afresh with each split; see {@link Kernel#beginSplit}. */
public interface SplitListener {
    void beginSplit(long number);
}
