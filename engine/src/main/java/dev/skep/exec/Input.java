package dev.skep.exec;

/** The rows of a node's input, to be pushed once unless they come straight from files. */
public interface Input {
    /** Pushes them all, and finishes the pipe. */
    void drainInto(Pipe pipe);
}
