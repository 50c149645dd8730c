package dev.skep.vector;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Integers between two bounds: all of those, or the ones that a bitmap has. NULL is never among them. */
public final class LongSet implements ValueTest, Serializable {
    private static final long serialVersionUID = 1;

    /** The room that a small bitmap has on either side of its members, so that few values lie outside it. */
    private static final int MARGIN = 1 << 13;

    private final long min;
    private final long max;

    /** A power of two of words, with a bit for each value from {@link #base} on. */
    private final int @Nullable [] bitmap;

    private final long base;

    private LongSet(long min, long max, int @Nullable [] bitmap, long base) {
        this.min = min;
        this.max = max;
        this.bitmap = bitmap;
        this.base = base;
    }

    /** A bound at either end of the longs lets the wider values beyond it pass too. */
    public static LongSet between(long min, long max) {
        return new LongSet(min, max, null, 0);
    }

    /** Null if the values are neither a whole range nor fit a bitmap for {@code maxSpan} of them. */
    public static @Nullable LongSet of(long[] values, int count, long maxSpan) {
        LongSet range = spanning(values, count);
        long span = range.max - range.min;
        if (count == 0) {
            return range;
        }
        if (span < 0
                || span >= Math.min(maxSpan, 1 << 29)
                || range.min < Long.MIN_VALUE / 2
                || range.max > Long.MAX_VALUE / 2) {
            return null;
        }
        long base = range.min - MARGIN;
        int[] bitmap = new int[Integer.highestOneBit((int) (span + 2 * MARGIN) >>> 5) * 2];
        for (int i = 0; i < count; i++) {
            int offset = (int) (values[i] - base);
            bitmap[offset >>> 5] |= 1 << offset;
        }
        LongSet set = new LongSet(range.min, range.max, bitmap, base);
        return count > span && set.members() > span ? range : set;
    }

    /** The range from the least to the greatest of some values. */
    public static LongSet spanning(long[] values, int count) {
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        for (int i = 0; i < count; i++) {
            min = Math.min(min, values[i]);
            max = Math.max(max, values[i]);
        }
        return between(min, max);
    }

    private int members() {
        int count = 0;
        for (int word : requireNonNull(bitmap)) {
            count += Integer.bitCount(word);
        }
        return count;
    }

    public long min() {
        return min;
    }

    public long max() {
        return max;
    }

    public boolean isRange() {
        return bitmap == null;
    }

    /** For {@link #flag}. */
    public int[] bitmap() {
        return requireNonNull(bitmap);
    }

    /** The value of the bitmap's first bit. */
    public long base() {
        return base;
    }

    /** Whether the bitmap has a place for every value in this range. */
    public boolean hasBitsFor(long low, long high) {
        return low >= base && high < base + 32L * bitmap().length;
    }

    /** An odd byte if a bit is set. An offset outside the bitmap wraps around. */
    public static byte flag(int[] bitmap, int offset) {
        return (byte) (bitmap[offset >>> 5 & (bitmap.length - 1)] >>> offset);
    }

    /** A bit for each of 32 values, some of which lie between the bounds. Those of the others are arbitrary. */
    public int membersFrom(long first) {
        if (bitmap == null) {
            return -1;
        }
        int offset = (int) (first - base);
        int word = offset >>> 5;
        return (int) (((long) bitmap[word + 1] << 32 | Integer.toUnsignedLong(bitmap[word])) >>> (offset & 31));
    }

    /** False only if no member lies in this range. It takes a step for each word before the first member. */
    public boolean overlaps(long low, long high) {
        long first = Math.max(low, min);
        long last = Math.min(high, max);
        if (first > last || bitmap == null) {
            return first <= last;
        }
        for (int word = (int) (first - base) >>> 5; word <= (int) (last - base) >>> 5; word++) {
            if (bitmap[word] != 0) {
                return true;
            }
        }
        return false;
    }

    @Override
    public long[] passing(Vector column) {
        LongVector longs = (LongVector) column.flat();
        int size = longs.size;
        if (min > max) {
            return RowMask.none(size);
        }
        long[] values = longs.isWide() ? longs.saturated() : longs.values;
        byte[] flags = RowMask.flags(size);
        if (bitmap == null) {
            flagRange(values, size, flags);
            return RowMask.of(flags, size, longs.nulls);
        }
        boolean allInside = flagMembers(bitmap, values, size, flags);
        long[] mask = RowMask.of(flags, size, longs.nulls);
        if (allInside) {
            return mask;
        }
        flagRange(values, size, flags);
        return RowMask.and(mask, RowMask.of(flags, size, null));
    }

    private boolean flagMembers(int[] bits, long[] values, int size, byte[] flags) {
        long first = base;
        long reach = 0;
        for (int i = 0; i < size; i++) {
            long offset = values[i] - first;
            reach |= offset;
            flags[i] = flag(bits, (int) offset);
        }
        return reach >>> 5 < bits.length;
    }

    private void flagRange(long[] values, int size, byte[] flags) {
        // The two differences tell the truth for a range of under 2^63 values. Of a larger one, the rest is such a
        // range.
        if (max - min == -1) {
            Arrays.fill(flags, 0, size, (byte) 1);
            return;
        }
        boolean inverted = max - min < 0;
        long low = inverted ? max + 1 : min;
        long high = inverted ? min - 1 : max;
        long flip = inverted ? 0 : 1;
        for (int i = 0; i < size; i++) {
            flags[i] = (byte) (flip ^ ((values[i] - low) | (high - values[i])) >>> 63);
        }
    }

    public long bytes() {
        return bitmap == null ? 0 : 4L * bitmap.length;
    }

    public boolean contains(long value) {
        return value >= min && value <= max && (bitmap == null || (flag(bitmap, (int) (value - base)) & 1) != 0);
    }
}
