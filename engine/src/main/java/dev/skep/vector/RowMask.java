package dev.skep.vector;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Rows as bits, 64 to a word. A test notes its answers as bytes, in a loop with no branch to mispredict and no step
 * that waits for the last, and the rows are then listed at a cost for those that passed alone.
 */
public final class RowMask {
    private static final long LOW_BITS = 0x0101010101010101L;

    /** Moves the lowest bit of each byte into the highest byte. */
    private static final long GATHER = 0x0102040810204080L;

    private RowMask() {}

    public static long[] none(int size) {
        return new long[(size + 63) >> 6];
    }

    public static long[] all(int size) {
        long[] words = none(size);
        Arrays.fill(words, -1);
        return trim(words, size);
    }

    /** Clears the bits from {@code size} on. */
    public static long[] trim(long[] words, int size) {
        if (words.length > 0) {
            words[words.length - 1] &= -1L >>> -size;
        }
        return words;
    }

    /** Adds the rows from {@code from} up to {@code to}, of which there is at least one. */
    public static void set(long[] words, int from, int to) {
        int last = (to - 1) >> 6;
        long bits = -1L << from;
        for (int word = from >> 6; word < last; word++) {
            words[word] |= bits;
            bits = -1;
        }
        words[last] |= bits & -1L >>> -to;
    }

    /** The mask of {@code size} rows, from row {@code first} on. */
    public static long[] slice(long[] words, int first, int size) {
        long[] part = none(size);
        for (int i = 0, at = first >> 6; i < part.length; i++, at++) {
            part[i] = words[at] >>> first | (at + 1 < words.length ? words[at + 1] << 1 << ~first : 0);
        }
        return trim(part, size);
    }

    /** A zero byte for each row, up to a whole word. */
    public static byte[] flags(int size) {
        return new byte[(size + 63) & -64];
    }

    /** The rows whose flags are odd and that are not NULL. */
    public static long[] of(byte[] flags, int size, boolean @Nullable [] nulls) {
        if (nulls != null) {
            for (int i = 0; i < size; i++) {
                flags[i] &= (byte) (nulls[i] ? 0 : 1);
            }
        }
        return ofBit(flags, 0);
    }

    /** The rows whose flags have a certain bit. */
    static long[] ofBit(byte[] flags, int bit) {
        long[] words = new long[flags.length >> 6];
        for (int i = 0; i < words.length; i++) {
            long word = 0;
            for (int k = 0; k < 64; k += 8) {
                word |= ((Bytes.word(flags, (i << 6) + k) >>> bit & LOW_BITS) * GATHER) >>> 56 << k;
            }
            words[i] = word;
        }
        return words;
    }

    public static long[] ofMarks(boolean[] marks, int size) {
        byte[] flags = flags(size);
        for (int i = 0; i < size; i++) {
            flags[i] = (byte) (marks[i] ? 1 : 0);
        }
        return ofBit(flags, 0);
    }

    /** The rows of a BOOLEAN vector that are true. */
    public static long[] ofTruths(Vector truths) {
        int size = truths.size();
        if (truths instanceof ConstantVector constant) {
            return !constant.isNull(0) && ((LongVector) constant.value()).get(0) != 0 ? all(size) : none(size);
        }
        byte[] flags = flags(size);
        if (truths instanceof DictionaryVector encoded && encoded.dictionary().nulls == null) {
            lookUp(((LongVector) encoded.dictionary()).values, encoded.ids(), size, flags);
            return of(flags, size, null);
        }
        LongVector flat = (LongVector) truths.flat();
        long[] values = flat.values;
        for (int i = 0; i < size; i++) {
            flags[i] = (byte) values[i];
        }
        return of(flags, size, flat.nulls);
    }

    private static void lookUp(long[] truths, int[] ids, int size, byte[] flags) {
        for (int i = 0; i < size; i++) {
            flags[i] = (byte) truths[ids[i]];
        }
    }

    /** Keeps in the first mask the rows that are in both. */
    public static long[] and(long[] words, long[] other) {
        for (int i = 0; i < words.length; i++) {
            words[i] &= other[i];
        }
        return words;
    }

    public static int count(long[] words) {
        int count = 0;
        for (long word : words) {
            count += Long.bitCount(word);
        }
        return count;
    }

    /** The rows whose bits are set, in an array of just that length. */
    public static int[] rows(long[] words) {
        int[] rows = new int[count(words)];
        int at = 0;
        for (int i = 0; i < words.length; i++) {
            long word = words[i];
            int first = i << 6;
            int end = at + Long.bitCount(word);
            if (word == -1) {
                for (int k = 0; k < 64; k++) {
                    rows[at + k] = first + k;
                }
                at = end;
                continue;
            }
            // Four at a time whether or not there are so many, so that few words differ in their number of rounds.
            while (at + 4 <= rows.length) {
                for (int k = 0; k < 4; k++) {
                    rows[at + k] = first + Long.numberOfTrailingZeros(word);
                    word &= word - 1;
                }
                at += 4;
                if (word == 0) {
                    break;
                }
            }
            for (; word != 0; word &= word - 1) {
                rows[at++] = first + Long.numberOfTrailingZeros(word);
            }
            at = end;
        }
        return rows;
    }
}
