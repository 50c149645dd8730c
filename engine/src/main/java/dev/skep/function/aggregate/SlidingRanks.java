package dev.skep.function.aggregate;

import dev.skep.vector.DoubleVector;
import java.util.Arrays;

/** The values of a frame that moves over the rows, in a Fenwick tree that finds the one of any rank in log n steps. */
final class SlidingRanks {
    private final DoubleVector values;
    private final double[] sorted;
    private final int[] tree;
    private int start;
    private int end;
    private int count;

    SlidingRanks(DoubleVector values, int size) {
        this.values = values;
        this.sorted = Arrays.copyOf(values.values(), size);
        this.tree = new int[size + 1];
        Arrays.sort(sorted);
    }

    /** Neither bound may go back. */
    void moveTo(int newStart, int newEnd) {
        for (; end < newEnd; end++) {
            change(end, 1);
        }
        for (; start < newStart; start++) {
            change(start, -1);
        }
    }

    private void change(int row, int by) {
        if (!values.isNull(row)) {
            count += by;
            for (int node = Arrays.binarySearch(sorted, values.get(row)) + 1;
                    node < tree.length;
                    node += node & -node) {
                tree[node] += by;
            }
        }
    }

    /** How many values of the frame are not NULL. */
    int count() {
        return count;
    }

    /** The value with this many before it in ascending order. */
    double at(long rank) {
        int place = 0;
        long left = rank;
        for (int step = Integer.highestOneBit(sorted.length); step > 0; step >>= 1) {
            if (place + step < tree.length && tree[place + step] <= left) {
                place += step;
                left -= tree[place];
            }
        }
        return sorted[place];
    }
}
