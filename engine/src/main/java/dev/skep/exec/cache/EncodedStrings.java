package dev.skep.exec.cache;

import dev.skep.type.Primitive;
import dev.skep.vector.BytesVector;
import dev.skep.vector.DictionaryVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.Vector;
import dev.skep.vector.key.KeyTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Strings that repeat, as a dictionary and two bytes for each row. */
final class EncodedStrings implements CachedColumn {
    private static final int MIN_ROWS_PER_ENTRY = 4;
    private static final int STEP = 1 << 12;

    private final FlatVector dictionary;
    private final char[] ids;

    private EncodedStrings(FlatVector dictionary, char[] ids) {
        this.dictionary = dictionary;
        this.ids = ids;
    }

    /** Null if there are too many different ones. */
    static @Nullable EncodedStrings of(BytesVector strings) {
        int size = strings.size();
        KeyTable entries = KeyTable.of(List.of(Primitive.BINARY));
        char[] ids = new char[size];
        int[] found = new int[STEP];
        for (int from = 0; from < size; from += STEP) {
            int count = Math.min(STEP, size - from);
            entries.insert(new Vector[] {strings.slice(from, from + count)}, count, found);
            if (entries.size() > Math.min(size / MIN_ROWS_PER_ENTRY, Character.MAX_VALUE)) {
                return null;
            }
            for (int i = 0; i < count; i++) {
                ids[from + i] = (char) found[i];
            }
        }
        return new EncodedStrings(entries.keys(0, 0, entries.size()), ids);
    }

    @Override
    public Vector load(int first, int @Nullable [] rows, int count, Scratch scratch) {
        int[] chosen = scratch.ints();
        if (rows == null) {
            for (int i = 0; i < count; i++) {
                chosen[i] = ids[first + i];
            }
        } else {
            for (int i = 0; i < count; i++) {
                chosen[i] = ids[first + rows[i]];
            }
        }
        return new DictionaryVector(count, chosen, dictionary);
    }

    @Override
    public long bytes() {
        return 2L * ids.length + dictionary.bytes();
    }
}
