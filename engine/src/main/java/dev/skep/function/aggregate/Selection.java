package dev.skep.function.aggregate;

import dev.skep.vector.key.SortKeys;
import java.util.concurrent.ThreadLocalRandom;

/** Finds values by rank among weighted ones in linear time, by quickselect. It reorders its part of the arrays. */
final class Selection {
    private final double[] values;
    private final long[] weights;
    private final int start;
    private final int end;
    private final long weight;

    Selection(double[] values, long[] weights, int start, int end) {
        this.values = values;
        this.weights = weights;
        this.start = start;
        this.end = end;
        this.weight = weightOf(start, end);
    }

    long weight() {
        return weight;
    }

    /** The value with this many before it in ascending order. */
    double at(long rank) {
        int low = start;
        int high = end;
        long wanted = rank;
        while (true) {
            double pivot = values[ThreadLocalRandom.current().nextInt(low, high)];
            int equalFrom = moveToFront(low, high, pivot, 0);
            long below = weightOf(low, equalFrom);
            if (wanted < below) {
                high = equalFrom;
            } else {
                low = moveToFront(equalFrom, high, pivot, 1);
                wanted -= below + weightOf(equalFrom, low);
                if (wanted < 0) {
                    return pivot;
                }
            }
        }
    }

    /** Moves the values that compare with the pivot as below {@code limit}; every step swaps, to spare a branch. */
    private int moveToFront(int from, int to, double pivot, int limit) {
        long bound = SortKeys.ordered(pivot) + limit;
        int front = from;
        for (int i = from; i < to; i++) {
            double value = values[i];
            long times = weights[i];
            values[i] = values[front];
            weights[i] = weights[front];
            values[front] = value;
            weights[front] = times;
            front += SortKeys.ordered(value) < bound ? 1 : 0;
        }
        return front;
    }

    private long weightOf(int from, int to) {
        long total = 0;
        for (int i = from; i < to; i++) {
            total += weights[i];
        }
        return total;
    }
}
