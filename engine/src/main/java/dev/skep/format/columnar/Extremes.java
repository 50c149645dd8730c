package dev.skep.format.columnar;

import dev.skep.vector.DoubleVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.key.MinMax;
import dev.skep.vector.key.ValueSpan;
import java.util.Arrays;

/** The statistics that a writer gathers about some rows of a column: how many, and the least and greatest value. */
public final class Extremes {
    private long values;
    private long nulls;
    private long totalBytes;
    private final MinMax bounds = new MinMax();

    public void count(long moreValues, long moreNulls) {
        values += moreValues;
        nulls += moreNulls;
    }

    public void countBytes(long bytes) {
        totalBytes += bytes;
    }

    /** Widens the bounds to cover some values. It does not count them. */
    public void cover(ValueSpan span) {
        bounds.cover(span);
    }

    public void merge(Extremes other) {
        count(other.values, other.nulls);
        totalBytes += other.totalBytes;
        bounds.cover(other.bounds);
    }

    public long values() {
        return values;
    }

    public long nulls() {
        return nulls;
    }

    public long totalBytes() {
        return totalBytes;
    }

    /** Readers disagree on where NaN sorts, so values with one have no bounds. */
    public boolean hasBounds() {
        return !bounds.isEmpty() && !(bounds.max() instanceof DoubleVector greatest && Double.isNaN(greatest.get(0)));
    }

    public FlatVector min() {
        return bounds.min();
    }

    public FlatVector max() {
        return bounds.max();
    }

    /** A bound of about {@code length} bytes for a longer one. It is UTF-8 if the longer one is. */
    public static byte[] shorten(byte[] bound, int length, boolean lower) {
        for (int end = Math.min(length, bound.length - 1); end > 0 && bound.length > length; end--) {
            if (lower && (bound[end] & 0xc0) != 0x80) {
                return Arrays.copyOf(bound, end);
            }
            if (!lower && bound[end - 1] >= 0 && bound[end - 1] < Byte.MAX_VALUE) {
                byte[] above = Arrays.copyOf(bound, end);
                above[end - 1]++;
                return above;
            }
        }
        return bound;
    }
}
