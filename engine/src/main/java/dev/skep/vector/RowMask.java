package dev.skep.vector;

import org.jspecify.annotations.Nullable;

/**
 * Rows as bits, 64 to a word. A test that gathers its answers in words has no branch to mispredict and no store for
 * each row, and the rows are then listed at a cost for those that passed alone.
 */
public final class RowMask {
    private RowMask() {}

    public static long[] words(int size) {
        return new long[(size + 63) >> 6];
    }

    /** The row after the last of a word. */
    public static int end(int word, int size) {
        return Math.min(size, (word + 1) << 6);
    }

    /** The rows whose bits are set and that are not NULL, in an array of just that length. */
    public static int[] rows(long[] words, boolean @Nullable [] nulls) {
        int count = 0;
        for (long word : words) {
            count += Long.bitCount(word);
        }
        int[] rows = new int[count];
        int at = 0;
        for (int i = 0; i < words.length; i++) {
            for (long word = words[i]; word != 0; word &= word - 1) {
                rows[at++] = (i << 6) + Long.numberOfTrailingZeros(word);
            }
        }
        if (nulls == null) {
            return rows;
        }
        int kept = 0;
        for (int row : rows) {
            rows[kept] = row;
            kept += nulls[row] ? 0 : 1;
        }
        return Rows.trim(rows, kept);
    }
}
