package dev.skep.vector.key;

import dev.skep.vector.DictionaryVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.Rows;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Remembers a long for each entry of the latest dictionary, worked out when a row first uses the entry. */
final class DictionaryMemo {
    private @Nullable FlatVector dictionary;
    private long[] values = new long[0];
    private boolean[] known = new boolean[0];
    private int unknown;

    /** Each row's long. {@code compute} is given the new entries in the order in which the rows use them. */
    long[] apply(DictionaryVector encoded, Function<FlatVector, long[]> compute) {
        FlatVector entries = encoded.dictionary();
        if (entries != dictionary) {
            dictionary = entries;
            unknown = entries.size();
            values = new long[unknown];
            known = new boolean[unknown];
        }
        int[] ids = encoded.ids();
        int size = encoded.size();
        if (unknown > 0) {
            int[] fresh = new int[Math.min(size, unknown)];
            int count = 0;
            for (int i = 0; i < size; i++) {
                if (!known[ids[i]]) {
                    known[ids[i]] = true;
                    fresh[count++] = ids[i];
                }
            }
            long[] computed = count == 0 ? values : compute.apply(entries.gather(fresh, count));
            for (int i = 0; i < count; i++) {
                values[fresh[i]] = computed[i];
            }
            unknown -= count;
        }
        return Rows.gather(values, ids, size);
    }
}
