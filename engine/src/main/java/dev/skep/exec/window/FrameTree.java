package dev.skep.exec.window;

import static java.util.Objects.requireNonNull;

import dev.skep.function.Accumulator;
import dev.skep.function.aggregate.Frames;
import dev.skep.vector.FlatVector;
import dev.skep.vector.Rows;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Aggregates overlapping frames in O(n log n). The frames that a row counts in are consecutive, with DISTINCT too. So
 * the frames are the leaves of a binary tree, a row is added to the few nodes that cover its frames, and each level's
 * states are merged into the level below.
 */
final class FrameTree {
    private static final int STEP = 2048;

    private final Supplier<Accumulator> accumulators;
    private final int leaves;
    private final int[] firstFrames;
    private final int[] endFrames;
    private int widest = 1;

    /** {@code repeats} gives for each row an earlier one, beside which it does not count. */
    FrameTree(Supplier<Accumulator> accumulators, int size, Frames frames, int @Nullable [] repeats) {
        this.accumulators = accumulators;
        this.leaves = frames.count();
        this.firstFrames = new int[size];
        this.endFrames = new int[size];
        for (int row = 0, first = 0, end = 0; row < size; row++) {
            while (first < leaves && frames.ends()[first] <= row) {
                first++;
            }
            while (end < leaves && frames.starts()[end] <= row) {
                end++;
            }
            firstFrames[row] = repeats == null || repeats[row] < 0 ? first : Math.max(first, endFrames[repeats[row]]);
            endFrames[row] = end;
            widest = Math.max(widest, end - firstFrames[row]);
        }
    }

    FlatVector aggregate(FlatVector[] arguments) {
        Feed feed = new Feed(arguments, STEP);
        Accumulator above = null;
        for (int level = 31 - Integer.numberOfLeadingZeros(widest); level >= 0; level--) {
            Accumulator nodes = accumulators.get();
            nodes.grow(nodeAtOrAfter(leaves, level));
            if (above != null) {
                inherit(above, nodes, nodeAtOrAfter(leaves, level));
            }
            for (int row = 0; row < firstFrames.length; row++) {
                int left = nodeAtOrAfter(firstFrames[row], level);
                int right = endFrames[row] >> level;
                if (left < right && (left & 1) == 1) {
                    feed.add(nodes, left, row);
                }
                if (left < right && (right & 1) == 1) {
                    feed.add(nodes, right - 1, row);
                }
            }
            feed.flush(nodes);
            above = nodes;
        }
        return requireNonNull(above).result(0, leaves);
    }

    private static int nodeAtOrAfter(int leaf, int level) {
        return -(-leaf >> level);
    }

    private static void inherit(Accumulator parents, Accumulator children, int count) {
        int[] halves = new int[STEP];
        Arrays.setAll(halves, i -> i / 2);
        for (int from = 0; from < count; from += STEP) {
            int to = Math.min(count, from + STEP);
            FlatVector states = parents.state(from / 2, (to + 1) / 2);
            children.merge(Rows.range(from, to), states.gather(halves, to - from), to - from);
        }
    }
}
