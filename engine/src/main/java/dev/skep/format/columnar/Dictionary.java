package dev.skep.format.columnar;

import dev.skep.vector.BytesVector;
import dev.skep.vector.DictionaryVector;
import dev.skep.vector.FlatVector;
import org.jspecify.annotations.Nullable;

/** The dictionary of one column of a row group. It gains an entry for NULL only once a row needs it. */
public final class Dictionary {
    private final int size;
    private FlatVector entries;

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

    /** The rows for {@code present} ids, which are moved in place to the rows that are not NULL. */
    public DictionaryVector rows(int[] ids, int present, boolean @Nullable [] nulls, int count) {
        if (nulls != null && present < count) {
            if (entries.size() == size) {
                boolean[] last = new boolean[size + 1];
                last[size] = true;
                entries = Sparse.spread(entries, last, size + 1);
            }
            for (int row = count - 1, next = present - 1; row > next; row--) {
                ids[row] = nulls[row] ? size : ids[next--];
            }
        }
        return new DictionaryVector(count, ids, entries);
    }
}
