package dev.skep.format;

import dev.skep.vector.Batch;

/** Writes one file, on one thread at a time. Batches have the schema's columns, and are not kept. */
public interface RowWriter {
    void write(Batch batch);

    /** Appends whole rows that a {@link FileEncoder.PieceEncoder} of the same encoder made. */
    default void writeEncoded(byte[] rows, int from, int to) {
        throw new UnsupportedOperationException("this format has no pieces");
    }

    /** Appends a block that a {@link FileEncoder.BlockEncoder} of the same encoder made. */
    default void writeBlock(FileEncoder.Block block) {
        throw new UnsupportedOperationException("this format has no blocks");
    }

    /** The memory held for rows that are not in the stream yet. */
    long bufferedBytes();

    /** Writes what is left, and the footer. */
    void finish();
}
