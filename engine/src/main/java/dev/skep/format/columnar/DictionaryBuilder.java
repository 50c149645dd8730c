package dev.skep.format.columnar;

import dev.skep.type.Primitive;
import dev.skep.vector.BytesVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.Vector;
import dev.skep.vector.key.KeyTable;
import java.util.Arrays;
import java.util.List;

/** Numbers the distinct values of a column as a writer gets them, and keeps the numbers until it takes them. */
public final class DictionaryBuilder {
    private final KeyTable table;
    private int[] batchIds = new int[0];
    private int[] ids = new int[0];
    private int count;
    /** For each entry, the last stretch of rows in which it was met. */
    private int[] lastMet = new int[0];

    private int stretch = 1;
    private int metInStretch;
    private long entryBytes;

    /** For strings, or for numbers that fit a long. */
    public DictionaryBuilder(boolean strings) {
        table = KeyTable.of(List.of(strings ? Primitive.BINARY : Primitive.BIGINT));
    }

    /**
     * Adds values that are not NULL. Of the {@code originals} that they stand for, it answers those that are new to
     * this stretch: all that statistics need.
     */
    public FlatVector add(FlatVector dense, FlatVector originals) {
        int size = dense.size();
        if (batchIds.length < size) {
            batchIds = new int[size];
        }
        int known = table.size();
        table.insert(new Vector[] {dense}, size, batchIds);
        if (ids.length < count + size) {
            ids = Arrays.copyOf(ids, Math.max(2 * ids.length, count + size));
        }
        System.arraycopy(batchIds, 0, ids, count, size);
        count += size;
        if (lastMet.length < table.size()) {
            lastMet = Arrays.copyOf(lastMet, 2 * table.size());
        }
        int fresh = 0;
        int unmet = table.size() - metInStretch;
        for (int row = 0; row < size && fresh < unmet; row++) {
            int id = batchIds[row];
            if (lastMet[id] != stretch) {
                lastMet[id] = stretch;
                batchIds[fresh++] = row;
                entryBytes += id >= known && dense instanceof BytesVector strings ? strings.length(row) : 0;
            }
        }
        metInStretch += fresh;
        return originals.gather(batchIds, fresh);
    }

    public void endStretch() {
        stretch++;
        metInStretch = 0;
    }

    /** The numbers of the values that were added since {@link #clearIds}. */
    public int[] ids() {
        return ids;
    }

    public int count() {
        return count;
    }

    public void clearIds() {
        count = 0;
    }

    public int size() {
        return table.size();
    }

    /** The length of all the entries, if they are strings. */
    public long entryBytes() {
        return entryBytes;
    }

    public FlatVector entries() {
        return table.keys(0, 0, table.size());
    }

    public long bytes() {
        return entryBytes + 24L * table.size() + 4L * count;
    }
}
