package dev.skep.vector.key;

import dev.skep.vector.FlatVector;
import dev.skep.vector.LongSet;
import dev.skep.vector.LongVector;
import dev.skep.vector.RowMask;
import org.jspecify.annotations.Nullable;

/**
 * Numbers integers that lie fairly close together by their rank: a bitmap, with the count of the bits before each word.
 * It takes two bits for each value of the range, so it stays in the processor's cache where a hash table would not.
 */
public final class KeyRanks {
    private static final long MAX_SPAN_PER_KEY = 256;
    private static final long ALWAYS_SPAN = 1 << 16;

    private final long min;
    private final long span;

    /** Pairs of a count and 32 bits. The bit at {@link #span} is never set. */
    private final long[] words;

    private final int size;

    private KeyRanks(long[] keys, int count, long min, long span) {
        this.min = min;
        this.span = span;
        long[] table = new long[(int) (span >>> 5) + 1];
        for (int i = 0; i < count; i++) {
            int offset = (int) (keys[i] - min);
            table[offset >>> 5] |= 1L << (offset & 31);
        }
        long before = 0;
        for (int i = 0; i < table.length; i++) {
            long bits = table[i];
            table[i] = before << 32 | bits;
            before += Long.bitCount(bits);
        }
        words = table;
        size = (int) before;
    }

    /** Null unless the keys, which may repeat, are integers that suit and none of them is NULL. */
    public static @Nullable KeyRanks of(FlatVector keys) {
        if (!(keys instanceof LongVector longs) || longs.isWide() || longs.nulls() != null || longs.size() == 0) {
            return null;
        }
        LongSet range = LongSet.spanning(longs.values(), longs.size());
        long span = range.max() - range.min() + 1;
        return span > 0 && span <= Math.min(ALWAYS_SPAN + MAX_SPAN_PER_KEY * longs.size() / 2, Integer.MAX_VALUE)
                ? new KeyRanks(longs.values(), longs.size(), range.min(), span)
                : null;
    }

    /** The number of different keys. */
    public int size() {
        return size;
    }

    /** Writes each row's rank to {@code ids}, or {@link KeyTable#ABSENT}. */
    public void find(LongVector keys, int[] ids) {
        int count = keys.size();
        if (size == span) {
            findInRange(keys.values(), count, ids);
        } else {
            findInBitmap(keys.values(), count, ids);
        }
        if (keys.nulls() != null || keys.isWide()) {
            for (int i = 0; i < count; i++) {
                ids[i] |= keys.isNull(i) || !keys.fitsLong(i) ? KeyTable.ABSENT : 0;
            }
        }
    }

    private void findInRange(long[] values, int count, int[] ids) {
        long first = min;
        long last = span - 1;
        for (int i = 0; i < count; i++) {
            long offset = values[i] - first;
            ids[i] = (int) (offset | (offset | (last - offset)) >> 63);
        }
    }

    private void findInBitmap(long[] values, int count, int[] ids) {
        long[] table = words;
        long first = min;
        long last = span - 1;
        for (int i = 0; i < count; i++) {
            long distance = values[i] - first;
            int outside = (int) ((distance | (last - distance)) >> 63);
            int offset = (int) distance & ~outside;
            long word = table[offset >>> 5];
            int upToKey = (int) word << ~offset;
            ids[i] = ((int) (word >>> 32) + Integer.bitCount(upToKey) - 1) | ~(upToKey >> 31) | outside;
        }
    }

    /** The ranks of the keys that are in a set and at most {@code top}, in ascending order. */
    public int[] within(LongSet set, long top) {
        long low = Math.max(min, set.min());
        long high = Math.min(Math.min(min + span - 1, top), set.max());
        if (low > high) {
            return new int[0];
        }
        int firstWord = (int) (low - min) >>> 5;
        int count = ((int) (high - min) >>> 5) - firstWord + 1;
        long[] shared = RowMask.none(32 * count);
        for (int i = 0; i < count; i++) {
            int members = (int) words[firstWord + i] & set.membersFrom(min + 32L * (firstWord + i));
            shared[i >> 1] |= Integer.toUnsignedLong(members) << (i << 5);
        }
        int skipped = (int) (low - min) & 31;
        shared[0] &= -1L << skipped;
        int[] found = RowMask.rows(RowMask.trim(shared, skipped + (int) (high - low) + 1));
        for (int i = 0; i < found.length; i++) {
            long word = words[firstWord + (found[i] >>> 5)];
            found[i] = (int) (word >>> 32) + Integer.bitCount((int) word << ~found[i]) - 1;
        }
        return found;
    }

    public long bytes() {
        return 8L * words.length;
    }
}
