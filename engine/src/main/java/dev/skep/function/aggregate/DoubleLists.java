package dev.skep.function.aggregate;

import dev.skep.vector.DoubleVector;
import dev.skep.vector.ListVector;
import java.util.Arrays;

/** A growing array of doubles for each group. */
final class DoubleLists {
    private static final double[] EMPTY = {};
    private static final int LEAST_CAPACITY = 4;

    private double[][] lists = new double[0][];
    private int[] sizes = new int[0];
    private long arrayBytes;

    void grow(int groups) {
        if (groups > sizes.length) {
            int known = sizes.length;
            sizes = Capacity.atLeast(sizes, groups);
            lists = Arrays.copyOf(lists, sizes.length);
            Arrays.fill(lists, known, lists.length, EMPTY);
        }
    }

    int size(int group) {
        return sizes[group];
    }

    /** Without a copy, so the array may be longer than {@link #size}. */
    double[] values(int group) {
        return lists[group];
    }

    /** Adds each value to the group of its row. */
    void add(int[] groups, double[] values, int size) {
        for (int row = 0; row < size; row++) {
            int group = groups[row];
            room(group, 1)[sizes[group]++] = values[row];
        }
    }

    /** Adds each list to the group of its row. */
    void add(int[] groups, ListVector added, int size) {
        double[] values = ((DoubleVector) added.elements()).values();
        for (int row = 0; row < size; row++) {
            int group = groups[row];
            int length = added.length(row);
            System.arraycopy(values, added.start(row), room(group, length), sizes[group], length);
            sizes[group] += length;
        }
    }

    private double[] room(int group, int more) {
        double[] list = lists[group];
        if (more > list.length - sizes[group]) {
            lists[group] = Capacity.atLeast(list, Math.max(LEAST_CAPACITY, (long) sizes[group] + more));
            arrayBytes += (list.length == 0 ? 16 : 0) + 8L * (lists[group].length - list.length);
        }
        return lists[group];
    }

    /** A copy of some groups' lists. */
    ListVector lists(int from, int to) {
        int[] starts = new int[to - from];
        int[] ends = new int[to - from];
        int total = 0;
        for (int i = 0; i < starts.length; i++) {
            starts[i] = total;
            total = Math.addExact(total, sizes[from + i]);
            ends[i] = total;
        }
        double[] values = new double[total];
        for (int i = 0; i < starts.length; i++) {
            System.arraycopy(lists[from + i], 0, values, starts[i], sizes[from + i]);
        }
        return new ListVector(to - from, null, new DoubleVector(total, null, values), starts, ends);
    }

    long bytes() {
        return arrayBytes + 8L * sizes.length;
    }
}
