package dev.skep.format.sync;

import static java.util.Objects.requireNonNull;

import dev.skep.config.EngineSettings;
import dev.skep.format.BadFiles;
import dev.skep.format.Container;
import dev.skep.format.ReadRequest;
import dev.skep.format.Split;
import dev.skep.format.SplitReader;
import dev.skep.format.columnar.Corruption;
import dev.skep.format.row.Misreads;
import dev.skep.format.row.Place;
import dev.skep.vector.Batch;
import dev.skep.vector.Vector;
import org.jspecify.annotations.Nullable;

/** Reads the splits of files that have markers, block by block, and names the file when its bytes are bad. */
public abstract class SyncedReader implements SplitReader, Misreads.Locator {
    private final Container container;
    private final int batchRows;
    private @Nullable Split split;
    private @Nullable SyncedInput in;
    private long rowsBeforeBlock;
    private int rowsInBlock;
    private int next;

    protected SyncedReader(Container container, ReadRequest request) {
        this.container = container;
        batchRows = EngineSettings.batchRows(request.settings());
    }

    /** Reads the header up to its marker. */
    protected abstract void readHeader(SyncedInput in);

    /** Moves to the split's next block and returns its number of rows, or -1 if there is none. */
    protected abstract int readBlock(SyncedInput in);

    /** Some rows of the block. They are asked for once, and in order. */
    protected abstract Batch rows(int first, int count);

    @Override
    public final void open(Split newSplit) {
        close();
        split = newSplit;
        rowsBeforeBlock = 0;
        rowsInBlock = 0;
        next = 0;
        if (newSplit.file().size() == 0) {
            return;
        }
        BadFiles.requireContainer(newSplit.file(), container);
        SyncedInput opened = new SyncedInput(newSplit);
        in = opened;
        try {
            readHeader(opened);
            if (!opened.start()) {
                close();
            }
        } catch (RuntimeException e) {
            throw blame(e);
        }
    }

    @Override
    public final @Nullable Batch next() {
        try {
            while (next == rowsInBlock) {
                int rows = in == null ? -1 : readBlock(in);
                if (rows < 0) {
                    close();
                    return null;
                }
                rowsBeforeBlock += rowsInBlock;
                rowsInBlock = rows;
                next = 0;
            }
            int count = Math.min(batchRows, rowsInBlock - next);
            next += count;
            Batch batch = rows(next - count, count);
            return Batch.lazy(count, batch.width(), (column, rows, chosen) -> load(batch, column, rows, chosen));
        } catch (RuntimeException e) {
            throw blame(e);
        }
    }

    private Vector load(Batch batch, int column, int @Nullable [] rows, int count) {
        try {
            return batch.column(column, rows, count);
        } catch (RuntimeException e) {
            throw blame(e);
        }
    }

    private RuntimeException blame(RuntimeException failure) {
        return Corruption.blame(requireNonNull(split).file(), container.storedAs(), failure);
    }

    @Override
    public final Place locate(int record) {
        return Place.ofRecord(requireNonNull(split), rowsBeforeBlock + record);
    }

    @Override
    public final void close() {
        if (in != null) {
            in.close();
            in = null;
        }
    }
}
