package dev.skep.format.columnar;

import dev.skep.vector.BytesVector;
import dev.skep.vector.DictionaryVector;
import dev.skep.vector.FlatVector;
import org.jspecify.annotations.Nullable;

/** The dictionary of one column of a row group. It gains an entry for NULL only once a row needs it. */
public final class Dictionary {
    private final int size;
    private FlatVector entries;
    private int[] spread = new int[0];

    /** Takes over entries that point into no buffer of a decoder. */
    public Dictionary(FlatVector entries) {
        this.size = entries.size();
        this.entries = entries;
    }

    /** Refuses ids that are not in the dictionary. Only those of strings need it: others are looked up by the reader. */
    public void check(int[] ids, int count) {
        if (!(entries instanceof BytesVector)) {
            return;
        }
        int outside = 0;
        for (int i = 0; i < count; i++) {
            outside |= ids[i] | (size - 1 - ids[i]);
        }
        Corruption.unless(outside >= 0, "a value is not in its dictionary");
    }

    public int size() {
        return size;
    }

    /** The rows for {@code present} ids, which go to those that are not NULL. Good until the next call. */
    public DictionaryVector rows(int[] ids, int present, boolean @Nullable [] nulls, int count) {
        if (nulls != null && present < count) {
            if (entries.size() == size) {
                boolean[] last = new boolean[size + 1];
                last[size] = true;
                entries = Sparse.spread(entries, last, size + 1);
            }
            if (spread.length < count) {
                spread = new int[count];
            }
            // A branch on each mark would be mispredicted at every NULL.
            int[] out = spread;
            for (int row = 0, next = 0; row < count; row++) {
                int absent = nulls[row] ? 1 : 0;
                out[row] = (ids[next] & (absent - 1)) | (size & -absent);
                next += 1 - absent;
            }
            return new DictionaryVector(count, out, entries);
        }
        return new DictionaryVector(count, ids, entries);
    }
}
