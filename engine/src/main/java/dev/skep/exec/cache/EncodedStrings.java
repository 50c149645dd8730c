package dev.skep.exec.cache;

import static java.util.Objects.requireNonNull;

import dev.skep.type.Primitive;
import dev.skep.vector.BytesVector;
import dev.skep.vector.DictionaryVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongSet;
import dev.skep.vector.LongVector;
import dev.skep.vector.RowMask;
import dev.skep.vector.ValueTest;
import dev.skep.vector.Vector;
import dev.skep.vector.key.KeyTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Strings that repeat, as a dictionary and one or two bytes for each row. */
final class EncodedStrings implements CachedColumn {
    private static final int MIN_ROWS_PER_ENTRY = 4;
    private static final int STEP = 1 << 12;

    private final FlatVector dictionary;
    private final Codes ids;

    private EncodedStrings(FlatVector dictionary, int[] all) {
        this.dictionary = dictionary;
        ids = new Codes(all.length, Math.max(0, dictionary.size() - 1));
        for (int row = 0; row < all.length; row++) {
            ids.set(row, all[row]);
        }
    }

    /** Null if there are too many different ones. */
    static @Nullable EncodedStrings of(BytesVector strings) {
        int size = strings.size();
        KeyTable entries = KeyTable.of(List.of(Primitive.BINARY));
        int[] ids = new int[size];
        int[] found = new int[STEP];
        for (int from = 0; from < size; from += STEP) {
            int count = Math.min(STEP, size - from);
            entries.insert(new Vector[] {strings.slice(from, from + count)}, count, found);
            if (entries.size() > Math.min(size / MIN_ROWS_PER_ENTRY, Short.MAX_VALUE)) {
                return null;
            }
            System.arraycopy(found, 0, ids, from, count);
        }
        return new EncodedStrings(entries.keys(0, 0, entries.size()), ids);
    }

    @Override
    public Vector load(int first, int @Nullable [] rows, int count, Scratch scratch) {
        int[] chosen = scratch.ints(count);
        ids.readIds(first, rows, count, chosen);
        return new DictionaryVector(count, chosen, dictionary);
    }

    @Override
    public long[] test(int first, int size, ValueTest test, Scratch scratch) {
        LongSet passing = scratch.passingEntries().computeIfAbsent(test, _ -> {
            int[] entries = RowMask.rows(test.passing(dictionary));
            return requireNonNull(
                    LongSet.of(LongVector.ofInts(entries, entries.length).values(), entries.length, dictionary.size()));
        });
        return ids.test(first, size, 0, Math.max(0, dictionary.size() - 1), passing);
    }

    @Override
    public long bytes() {
        return ids.bytes() + dictionary.bytes();
    }
}
