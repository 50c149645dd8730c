package dev.skep.function.aggregate;

import dev.skep.vector.FlatVector;
import dev.skep.vector.Grouping;
import dev.skep.vector.ListVector;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Which entries belong to each group. Entries are numbered from 0 in the order in which they are appended. */
final class Membership {
    private int[] owners = new int[0];
    private int size;
    private int groups;

    /** The entries by group, until another is appended. */
    private @Nullable Grouping sorted;

    void grow(int count) {
        if (count > groups) {
            groups = count;
            sorted = null;
        }
    }

    int size() {
        return size;
    }

    /** Appends an entry to each of the first {@code count} groups that are listed. */
    void append(int[] listed, int count) {
        owners = Capacity.atLeast(owners, (long) size + count);
        System.arraycopy(listed, 0, owners, size, count);
        size += count;
        sorted = null;
    }

    /** Each group's rows of a vector that has one row for each entry. Any thread may ask. */
    ListVector lists(FlatVector entries, int from, int to) {
        Grouping all = sorted();
        int first = all.first(from);
        int[] starts = new int[to - from];
        int[] ends = new int[to - from];
        for (int i = 0; i < starts.length; i++) {
            starts[i] = all.first(from + i) - first;
            ends[i] = all.first(from + i + 1) - first;
        }
        int[] rows = first == 0 ? all.rows() : Arrays.copyOfRange(all.rows(), first, all.first(to));
        return new ListVector(to - from, null, entries.gather(rows, all.first(to) - first), starts, ends);
    }

    private synchronized Grouping sorted() {
        if (sorted == null) {
            sorted = Grouping.of(owners, size, groups);
        }
        return sorted;
    }

    long bytes() {
        return 4L * ((long) owners.length + size + groups);
    }
}
