package dev.skep.vector;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Arrays of row numbers and of NULL marks. */
public final class Rows {
    private Rows() {}

    public static int[] range(int from, int to) {
        int[] rows = new int[to - from];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = from + i;
        }
        return rows;
    }

    /** The first {@code count} rows, each {@code distance} further on. */
    public static int[] shifted(int[] rows, int count, int distance) {
        int[] moved = new int[count];
        for (int i = 0; i < count; i++) {
            moved[i] = rows[i] + distance;
        }
        return moved;
    }

    public static int[] gather(int[] values, int[] rows, int count) {
        int[] gathered = new int[count];
        for (int i = 0; i < count; i++) {
            gathered[i] = values[rows[i]];
        }
        return gathered;
    }

    public static long[] gather(long[] values, int[] rows, int count) {
        long[] gathered = new long[count];
        for (int i = 0; i < count; i++) {
            gathered[i] = values[rows[i]];
        }
        return gathered;
    }

    /** The rows that are NULL in either set. The result may be one of the arguments, so it must not be changed. */
    @SuppressWarnings("ShortCircuitBoolean") // Without a branch, the loop is vectorized.
    public static boolean @Nullable [] eitherNull(boolean @Nullable [] a, boolean @Nullable [] b, int size) {
        if (a == null || b == null) {
            return a == null ? b : a;
        }
        boolean[] either = new boolean[size];
        for (int i = 0; i < size; i++) {
            either[i] = a[i] | b[i];
        }
        return either;
    }

    /** As {@link #eitherNull}, for the NULLs of all the vectors. */
    public static boolean @Nullable [] anyNull(FlatVector[] vectors, int size) {
        boolean[] nulls = null;
        for (FlatVector vector : vectors) {
            nulls = eitherNull(nulls, vector.nulls(), size);
        }
        return nulls;
    }

    /** The first {@code count} rows, in an array of just that length. */
    public static int[] trim(int[] rows, int count) {
        return count == rows.length ? rows : Arrays.copyOf(rows, count);
    }

    /** The rows below {@code size} that are not marked. */
    public static int[] unmarked(boolean @Nullable [] marks, int size) {
        if (marks == null) {
            return range(0, size);
        }
        int[] rows = new int[size];
        int count = 0;
        for (int i = 0; i < size; i++) {
            rows[count] = i;
            count += marks[i] ? 0 : 1;
        }
        return trim(rows, count);
    }

    /** The rows below {@code size} that are not among the given ones. */
    public static int[] complement(int[] rows, int size) {
        boolean[] marks = new boolean[size];
        for (int row : rows) {
            marks[row] = true;
        }
        return unmarked(marks, size);
    }

    public static int[] repeated(int number, int count) {
        int[] numbers = new int[count];
        Arrays.fill(numbers, number);
        return numbers;
    }

    /** The rows whose numbers are negative, in an array of just that length. */
    public static int[] negative(int[] numbers, int size) {
        return bySign(numbers, size, 0);
    }

    /** The other rows. */
    public static int[] notNegative(int[] numbers, int size) {
        return bySign(numbers, size, -1);
    }

    private static int[] bySign(int[] numbers, int size, int flip) {
        int count = 0;
        for (int i = 0; i < size; i++) {
            count -= (numbers[i] ^ flip) >> 31;
        }
        if (count == size) {
            return range(0, size);
        }
        int[] rows = new int[count];
        for (int i = 0, found = 0; found < count; i++) {
            rows[found] = i;
            found += (numbers[i] ^ flip) >>> 31;
        }
        return rows;
    }
}
