package dev.skep.function.aggregate;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import java.util.Arrays;

/** Grows the arrays that hold a state for each group. */
final class Capacity {
    private static final int MAX_LENGTH = Integer.MAX_VALUE - 16;

    private Capacity() {}

    static long[] atLeast(long[] array, long length) {
        return length <= array.length ? array : Arrays.copyOf(array, grown(array.length, length));
    }

    static double[] atLeast(double[] array, long length) {
        return length <= array.length ? array : Arrays.copyOf(array, grown(array.length, length));
    }

    static int[] atLeast(int[] array, long length) {
        return length <= array.length ? array : Arrays.copyOf(array, grown(array.length, length));
    }

    static int grown(int length, long needed) {
        if (needed > MAX_LENGTH) {
            throw new SkepException(ErrorCode.LIMIT_EXCEEDED, "an aggregate function's state has outgrown an array");
        }
        return Math.clamp(2L * length, (int) needed, MAX_LENGTH);
    }
}
