package dev.skep.function.aggregate;

import static dev.skep.type.Primitive.BIGINT;

import dev.skep.function.Accumulator;
import dev.skep.type.Type;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.Rows;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Counts the rows in which no argument is NULL. */
final class Count implements Accumulator, Sliding {
    private long[] counts = new long[0];

    @Override
    public Type stateType() {
        return BIGINT;
    }

    @Override
    public void grow(int groups) {
        counts = Capacity.atLeast(counts, groups);
    }

    @Override
    public void add(int[] groups, FlatVector[] arguments, int size) {
        long[] totals = counts;
        boolean[] nulls = Rows.anyNull(arguments, size);
        if (nulls == null) {
            for (int i = 0; i < size; i++) {
                totals[groups[i]]++;
            }
        } else {
            for (int i = 0; i < size; i++) {
                totals[groups[i]] += nulls[i] ? 0 : 1;
            }
        }
    }

    @Override
    public void addAll(int group, FlatVector[] arguments, int size) {
        counts[group] += present(Rows.anyNull(arguments, size), size);
    }

    @Override
    public FlatVector slide(FlatVector[] arguments, int size, Frames frames) {
        return new LongVector(frames.count(), null, inFrames(Rows.anyNull(arguments, size), size, frames));
    }

    /** How many rows of each frame are not NULL. */
    static long[] inFrames(boolean @Nullable [] nulls, int size, Frames frames) {
        int[] before = Rows.range(0, size + 1);
        for (int row = 0; nulls != null && row < size; row++) {
            before[row + 1] = before[row] + (nulls[row] ? 0 : 1);
        }
        long[] counts = new long[frames.count()];
        for (int i = 0; i < counts.length; i++) {
            counts[i] = (long) before[frames.ends()[i]] - before[frames.starts()[i]];
        }
        return counts;
    }

    /** How many of the rows are not NULL. */
    static int present(boolean @Nullable [] nulls, int size) {
        int count = size;
        if (nulls != null) {
            for (int i = 0; i < size; i++) {
                count -= nulls[i] ? 1 : 0;
            }
        }
        return count;
    }

    @Override
    public FlatVector state(int from, int to) {
        return result(from, to);
    }

    @Override
    public void merge(int[] groups, FlatVector states, int size) {
        long[] others = ((LongVector) states).values();
        for (int i = 0; i < size; i++) {
            counts[groups[i]] += others[i];
        }
    }

    @Override
    public FlatVector result(int from, int to) {
        return new LongVector(to - from, null, Arrays.copyOfRange(counts, from, to));
    }

    @Override
    public long bytes() {
        return 8L * counts.length;
    }
}
