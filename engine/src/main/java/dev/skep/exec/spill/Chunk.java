package dev.skep.exec.spill;

import dev.skep.vector.Batch;

/** A batch that is kept. Any thread may load it. */
public interface Chunk {
    Batch load();

    int rows();

    /** Its size in memory, once loaded. */
    long bytes();

    /** Gives its memory back. It is not loaded afterwards. */
    void release();
}
