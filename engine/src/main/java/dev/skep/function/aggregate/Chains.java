package dev.skep.function.aggregate;

import dev.skep.vector.FlatVector;
import dev.skep.vector.ListVector;

/** Which entries belong to each group. Entries are numbered from 0 in the order in which they are appended. */
final class Chains {
    private int[] counts = new int[0];
    private int[] lasts = new int[0];
    private int[] previous = new int[0];
    private int size;

    void grow(int groups) {
        counts = Capacity.atLeast(counts, groups);
        lasts = Capacity.atLeast(lasts, groups);
    }

    int size() {
        return size;
    }

    void append(int group) {
        if (size == previous.length) {
            previous = Capacity.atLeast(previous, size + 1L);
        }
        previous[size] = lasts[group];
        lasts[group] = size++;
        counts[group]++;
    }

    /** Each group's rows of a vector that has one row for each entry. */
    ListVector lists(FlatVector entries, int from, int to) {
        int[] starts = new int[to - from];
        int[] ends = new int[to - from];
        int total = 0;
        for (int i = 0; i < starts.length; i++) {
            starts[i] = total;
            total += counts[from + i];
            ends[i] = total;
        }
        int[] rows = new int[total];
        for (int i = 0; i < starts.length; i++) {
            for (int at = ends[i] - 1, entry = lasts[from + i]; at >= starts[i]; at--, entry = previous[entry]) {
                rows[at] = entry;
            }
        }
        return new ListVector(to - from, null, entries.gather(rows, total), starts, ends);
    }

    long bytes() {
        return 4L * (counts.length + lasts.length + previous.length);
    }
}
