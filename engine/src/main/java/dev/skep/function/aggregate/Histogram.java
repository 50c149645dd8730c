package dev.skep.function.aggregate;

import dev.skep.vector.DoubleVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.StructVector;
import dev.skep.vector.key.KeySort;
import dev.skep.vector.key.SortKeys.Direction;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * The streaming histogram of Ben-Haim and Tom-Tov: bins sorted by their centres, of which the two nearest are joined
 * whenever there are too many. With few bins it does that for every value, as Hive does. With many that would take
 * thousands of steps for each, so values wait and are then taken in together.
 */
final class Histogram {
    private static final int MAX_BINS_JOINED_SINGLY = 256;
    /** Hive's, so that ties are broken as it breaks them. */
    private static final long SEED = 31183;

    private final int limit;
    private double[] centres = new double[0];
    private double[] heights = new double[0];
    private int size;
    private double[] waiting = new double[0];
    private int waitingCount;
    private @Nullable Random ties;

    /** The widest gap that was last closed among many bins. A new value as near as that to a bin would be joined too. */
    private double joinedGap;

    Histogram(int limit) {
        this.limit = limit;
    }

    void add(double value) {
        if (limit > MAX_BINS_JOINED_SINGLY) {
            waiting = Capacity.atLeast(waiting, waitingCount + 1L);
            waiting[waitingCount++] = value;
            if (waitingCount == limit) {
                takeInWaiting();
            }
            return;
        }
        int found = Arrays.binarySearch(centres, 0, size, value);
        if (found >= 0) {
            heights[found]++;
            return;
        }
        int at = ~found;
        centres = Capacity.atLeast(centres, size + 1L);
        heights = Capacity.atLeast(heights, size + 1L);
        System.arraycopy(centres, at, centres, at + 1, size - at);
        System.arraycopy(heights, at, heights, at + 1, size - at);
        centres[at] = value;
        heights[at] = 1;
        size++;
        shrink();
    }

    private void takeInWaiting() {
        if (joinedGap > 0) {
            joinWaitingToNearBins();
        }
        if (waitingCount > limit / 8) {
            addSorted(sortedWaiting(), null, 0, waitingCount);
            waitingCount = 0;
        }
    }

    /** Leaves waiting only the values that need bins of their own. */
    private void joinWaitingToNearBins() {
        int[] lefts = pairsAroundWaiting();
        waitingCount = 0;
        for (int i = 0; i < lefts.length; i++) {
            double value = waiting[i];
            int left = lefts[i];
            // The sign bit chooses the nearer of the two without a branch.
            int bin = left
                    + (int) (Double.doubleToRawLongBits((centres[left + 1] - value) - (value - centres[left])) >>> 63);
            double distance = value - centres[bin];
            if (Math.abs(distance) < joinedGap) {
                centres[bin] += distance / ++heights[bin];
            } else {
                waiting[waitingCount++] = value;
            }
        }
    }

    /**
     * For each waiting value, the left of the two bins around it. The binary searches advance together, so that none
     * waits for a load.
     */
    private int[] pairsAroundWaiting() {
        int[] lefts = new int[waitingCount];
        for (int pairs = size - 1; pairs > 1; pairs -= pairs / 2) {
            int half = pairs / 2;
            for (int i = 0; i < lefts.length; i++) {
                int isBelow = (int) (Double.doubleToRawLongBits(waiting[i] - centres[lefts[i] + half]) >> 63);
                lefts[i] += half & ~isBelow;
            }
        }
        return lefts;
    }

    /** Adds bins in ascending order, which are of height 1 if no heights are given. */
    void addSorted(double[] otherCentres, double @Nullable [] otherHeights, int from, int to) {
        double[] xs = new double[size + to - from];
        double[] ys = new double[xs.length];
        int count = 0;
        for (int mine = 0, other = from; mine < size || other < to; ) {
            boolean isMine = other == to || (mine < size && Double.compare(centres[mine], otherCentres[other]) < 0);
            double centre = isMine ? centres[mine] : otherCentres[other];
            if (count == 0 || Double.compare(xs[count - 1], centre) != 0) {
                xs[count++] = centre;
            }
            if (isMine) {
                ys[count - 1] += heights[mine++];
            } else {
                ys[count - 1] += otherHeights == null ? 1 : otherHeights[other];
                other++;
            }
        }
        centres = xs;
        heights = ys;
        size = count;
        shrink();
    }

    /** This histogram, or a copy of it in which no value is waiting. */
    Histogram settled() {
        if (waitingCount == 0) {
            return this;
        }
        Histogram copy = new Histogram(limit);
        copy.addSorted(centres, heights, 0, size);
        copy.addSorted(sortedWaiting(), null, 0, waitingCount);
        return copy;
    }

    private double[] sortedWaiting() {
        long[] keys = new long[waitingCount];
        Arrays.setAll(keys, i -> DoubleOrder.key(waiting[i]));
        int[] order = KeySort.order(
                new FlatVector[] {new LongVector(waitingCount, null, keys)},
                List.of(Direction.ASCENDING),
                waitingCount);
        double[] sorted = new double[waitingCount];
        for (int i = 0; i < waitingCount; i++) {
            sorted[i] = waiting[order[i]];
        }
        return sorted;
    }

    private void shrink() {
        while (size > limit) {
            if (limit > MAX_BINS_JOINED_SINGLY && size - limit > 8) {
                joinNearPairs();
            } else {
                int left = nearestPair();
                join(left, left + 1);
                size--;
                System.arraycopy(centres, left + 2, centres, left + 1, size - left - 1);
                System.arraycopy(heights, left + 2, heights, left + 1, size - left - 1);
            }
        }
    }

    private int nearestPair() {
        if (ties == null) {
            ties = new Random(SEED);
        }
        int nearest = 0;
        double least = centres[1] - centres[0];
        for (int left = 1, tied = 1; left < size - 1; left++) {
            double gap = centres[left + 1] - centres[left];
            if (gap < least) {
                least = gap;
                nearest = left;
                tied = 1;
            } else if (gap == least && ties.nextDouble() <= 1.0 / ++tied) {
                nearest = left;
            }
        }
        return nearest;
    }

    /** One pass that joins pairs whose gaps are among the narrowest, of which there are as many as bins too many. */
    private void joinNearPairs() {
        long[] gaps = new long[size - 1];
        Arrays.setAll(gaps, left -> DoubleOrder.key(centres[left + 1] - centres[left]));
        int excess = size - limit;
        double widest = new RadixSelect(gaps, new long[0]).at(excess - 1L);
        joinedGap = widest;
        int count = 0;
        for (int bin = 0; bin < size; count++) {
            boolean near = excess > 0 && bin + 1 < size && Double.compare(centres[bin + 1] - centres[bin], widest) <= 0;
            centres[count] = centres[bin];
            heights[count] = heights[bin++];
            if (near) {
                join(count, bin++);
                excess--;
            }
        }
        size = count;
    }

    private void join(int kept, int other) {
        double height = heights[kept] + heights[other];
        centres[kept] = centres[kept] * (heights[kept] / height) + centres[other] / height * heights[other];
        heights[kept] = height;
    }

    /** Takes each bin's values to be spread evenly from the centre before it up to its own. */
    double quantile(double fraction) {
        double total = Arrays.stream(heights, 0, size).sum();
        int bin = 0;
        double before = 0;
        while (bin < size - 1 && (before + heights[bin]) / total < fraction) {
            before += heights[bin++];
        }
        return bin == 0
                ? centres[0]
                : centres[bin - 1] + (fraction * total - before) * (centres[bin] - centres[bin - 1]) / heights[bin];
    }

    /** The centres and the heights, without a copy. */
    StructVector bins() {
        return new StructVector(
                size, null, new DoubleVector(size, null, centres), new DoubleVector(size, null, heights));
    }

    long bytes() {
        return 128 + 8L * (centres.length + heights.length + waiting.length);
    }
}
