package dev.skep.function.aggregate;

/** Doubles as longs that have the order of {@link Double#compare}. */
final class DoubleOrder {
    private DoubleOrder() {}

    static long key(double value) {
        return flipNegative(Double.doubleToLongBits(value));
    }

    /** Copies as {@link System#arraycopy} does. */
    static void keys(double[] values, int from, long[] keys, int at, int count) {
        for (int i = 0; i < count; i++) {
            keys[at + i] = key(values[from + i]);
        }
    }

    static double value(long key) {
        return Double.longBitsToDouble(flipNegative(key));
    }

    private static long flipNegative(long bits) {
        return bits ^ (bits >> 63 & Long.MAX_VALUE);
    }
}
