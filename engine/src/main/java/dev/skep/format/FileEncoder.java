package dev.skep.format;

import dev.skep.vector.Batch;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.key.ValueSpan;
import java.io.OutputStream;
import java.util.Optional;

/** Writes files of one schema. Any thread may call it. */
public interface FileEncoder {
    /** What file names end with, such as ".gz"; usually nothing. */
    String suffix();

    /** Starts a file. The caller owns the stream, and syncs and closes it after {@link RowWriter#finish}. */
    RowWriter open(OutputStream out);

    /** An encoder for one thread, if pieces of a file can be encoded apart and joined, as lines of text can. */
    default Optional<PieceEncoder> pieces() {
        return Optional.empty();
    }

    /** An encoder for one thread, if a file is a row of blocks that can be made apart, as stripes can. */
    default Optional<BlockEncoder> blocks() {
        return Optional.empty();
    }

    /** How much of what has been encoded so far a reader will find again. */
    default Fidelity fidelity() {
        return Fidelity.ROWS;
    }

    /** What will become of the values that have been encoded so far. */
    default Damage damage() {
        return new Damage();
    }

    /** Text without escapes cannot hold every value: a delimiter in one makes another field, or another row. */
    enum Fidelity {
        /** Not even the number of rows is sure. */
        NOTHING,
        /** The number of rows. */
        ROWS,
        /** Every value. */
        VALUES
    }

    /** Encodes and compresses many rows at a time, which leaves only the copying to the file's own writer. */
    interface BlockEncoder {
        void write(Batch batch, Onlooker onlooker);

        long bufferedBytes();

        /** Whether the block has reached the size that the table asks for. */
        boolean isFull();

        /** The rows since the last call, for {@link RowWriter#writeBlock} of any file of the same encoder. */
        Block finish();
    }

    /**
     * Is shown the values of each column that is not nested, less repeats that the encoder has noticed. It is spared
     * those, and the search for bounds that the encoder has made.
     */
    interface Onlooker {
        Onlooker NONE = (_, _) -> {};

        void see(int column, ValueSpan values);
    }

    /** A finished stripe or row group. */
    interface Block {
        long rows();

        long bytes();
    }

    /** Encodes rows so that several threads can share the work for one file. */
    interface PieceEncoder {
        /** Appends one value to {@code out} for each row: the row's bytes, with its terminator. */
        void encode(Batch batch, BytesBuilder out);
    }
}
