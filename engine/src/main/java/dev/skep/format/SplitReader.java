package dev.skep.format;

import dev.skep.config.EngineSettings;
import dev.skep.vector.Batch;
import org.jspecify.annotations.Nullable;

/** Turns splits into batches, one split after another, on one thread. */
public interface SplitReader extends AutoCloseable {
    /** Starts on a split, leaving the previous one, which need not have been read to its end. */
    void open(Split split);

    /**
     * The next rows, or null at the split's end: at least one, and at most {@link EngineSettings#batchRows}. The batch
     * should be {@link Batch#lazy}, and is not used after the next call.
     */
    @Nullable
    Batch next();

    /** The byte of the file at which each row of the last batch starts, or null if rows have no such place. */
    default long @Nullable [] offsets() {
        return null;
    }

    /** In the middle of a split, only the thread that opened it may close the reader, as it may have the file mapped. */
    @Override
    void close();
}
