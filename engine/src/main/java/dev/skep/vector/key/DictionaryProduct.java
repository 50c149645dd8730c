package dev.skep.vector.key;

import dev.skep.vector.DictionaryVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.Vector;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The ids of keys whose columns all are small dictionaries, in an array with a place for each combination of entries. */
final class DictionaryProduct {
    private static final int MAX_COMBINATIONS = 1 << 12;

    private final FlatVector[] dictionaries;
    /** The id plus one. */
    private final int[] known;

    private DictionaryProduct(FlatVector[] dictionaries, int combinations) {
        this.dictionaries = dictionaries;
        known = new int[combinations];
    }

    /** The earlier one if it is of the same dictionaries; null if the keys do not suit. */
    static @Nullable DictionaryProduct of(Vector[] keys, @Nullable DictionaryProduct earlier) {
        FlatVector[] dictionaries = new FlatVector[keys.length];
        long combinations = 1;
        for (int i = 0; i < keys.length; i++) {
            if (!(keys[i] instanceof DictionaryVector encoded)) {
                return null;
            }
            dictionaries[i] = encoded.dictionary();
            combinations *= dictionaries[i].size();
            if (combinations > MAX_COMBINATIONS) {
                return null;
            }
        }
        return earlier != null && Arrays.equals(dictionaries, earlier.dictionaries)
                ? earlier
                : new DictionaryProduct(dictionaries, (int) combinations);
    }

    void insert(Vector[] keys, int size, int[] ids, CodedTable table) {
        int[] places = Arrays.copyOf(((DictionaryVector) keys[0]).ids(), size);
        for (int column = 1; column < keys.length; column++) {
            int[] entries = ((DictionaryVector) keys[column]).ids();
            int radix = dictionaries[column].size();
            for (int i = 0; i < size; i++) {
                places[i] = places[i] * radix + entries[i];
            }
        }
        int missing = 0;
        for (int i = 0; i < size; i++) {
            ids[i] = known[places[i]] - 1;
            missing |= ids[i];
        }
        if (missing < 0) {
            table.insertRows(keys, size, ids);
            for (int i = 0; i < size; i++) {
                known[places[i]] = ids[i] + 1;
            }
        }
    }
}
