package dev.skep.exec.cache;

import dev.skep.vector.LongSet;
import dev.skep.vector.ValueTest;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Arrays of a batch's length that a reader fills again for each batch, so that they stay in the CPU's cache. */
final class Scratch {
    private final int length;
    private final List<long[]> longs = new ArrayList<>();
    private final List<int[]> ints = new ArrayList<>();
    private final IdentityHashMap<ValueTest, LongSet> passingEntries = new IdentityHashMap<>();
    private int longsUsed;
    private int intsUsed;

    Scratch(int length) {
        this.length = length;
    }

    /** Ends the life of all arrays given out. */
    void reuse() {
        longsUsed = 0;
        intsUsed = 0;
    }

    long[] longs(int count) {
        if (count > length) {
            return new long[count];
        }
        if (longsUsed == longs.size()) {
            longs.add(new long[length]);
        }
        return longs.get(longsUsed++);
    }

    int[] ints(int count) {
        if (count > length) {
            return new int[count];
        }
        if (intsUsed == ints.size()) {
            ints.add(new int[length]);
        }
        return ints.get(intsUsed++);
    }

    /** For each test, the entries that pass it in its column's dictionary. It holds for one split. */
    IdentityHashMap<ValueTest, LongSet> passingEntries() {
        return passingEntries;
    }
}
