package dev.skep.exec.spill;

import dev.skep.vector.Batch;
import java.util.List;

/** A batch that is kept. Any thread may load it. */
public interface Chunk {
    Batch load();

    /** Loads it for the last time. */
    default Batch take() {
        Batch rows = load();
        release();
        return rows;
    }

    int rows();

    static long totalRows(List<Chunk> chunks) {
        return chunks.stream().mapToLong(Chunk::rows).sum();
    }

    static long totalBytes(List<Chunk> chunks) {
        return chunks.stream().mapToLong(Chunk::bytes).sum();
    }

    /** Its size in memory, once loaded. */
    long bytes();

    /** Gives its memory back. It is not loaded afterwards. */
    void release();
}
