package dev.skep.format.columnar;

import static java.util.Objects.requireNonNull;

import dev.skep.vector.BytesVector;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongSet;
import dev.skep.vector.LongVector;
import dev.skep.vector.RowOrder;
import dev.skep.vector.VectorBuilder;
import dev.skep.vector.key.ExtremeStrings;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The statistics that a writer gathers about some rows of a column: how many, and the least and greatest value. */
public final class Extremes {
    private long values;
    private long nulls;
    private boolean hasNaN;
    private long totalBytes;
    /** Vectors of one row each. */
    private @Nullable FlatVector min;

    private @Nullable FlatVector max;

    public void count(long moreValues, long moreNulls) {
        values += moreValues;
        nulls += moreNulls;
    }

    public void countBytes(long bytes) {
        totalBytes += bytes;
    }

    /** Widens the bounds to cover values that are not NULL. It does not count them. */
    public void cover(FlatVector dense) {
        if (dense.size() == 0) {
            return;
        }
        switch (dense) {
            case LongVector longs when !longs.isWide() -> coverLongs(longs);
            case DoubleVector doubles -> coverDoubles(doubles);
            case BytesVector strings -> coverStrings(strings);
            default -> {
                int least = 0;
                int greatest = 0;
                for (int row = 1; row < dense.size(); row++) {
                    least = RowOrder.compare(dense, row, dense, least) < 0 ? row : least;
                    greatest = RowOrder.compare(dense, row, dense, greatest) > 0 ? row : greatest;
                }
                widen(dense, least, greatest);
            }
        }
    }

    private void coverLongs(LongVector longs) {
        LongSet range = LongSet.spanning(longs.values(), longs.size());
        widen(new LongVector(2, null, new long[] {range.min(), range.max()}), 0, 1);
    }

    private void coverDoubles(DoubleVector doubles) {
        double[] data = doubles.values();
        double least = Double.POSITIVE_INFINITY;
        double greatest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < doubles.size(); i++) {
            least = Math.min(least, data[i]);
            greatest = Math.max(greatest, data[i]);
        }
        if (Double.isNaN(least)) {
            hasNaN = true;
        } else {
            widen(new DoubleVector(2, null, new double[] {least, greatest}), 0, 1);
        }
    }

    private void coverStrings(BytesVector strings) {
        ExtremeStrings rows = ExtremeStrings.of(strings);
        widen(strings, rows.least(), rows.greatest());
    }

    private void widen(FlatVector source, int least, int greatest) {
        if (min == null || RowOrder.compare(source, least, min, 0) < 0) {
            min = copy(source, least);
        }
        if (max == null || RowOrder.compare(source, greatest, max, 0) > 0) {
            max = copy(source, greatest);
        }
    }

    private static FlatVector copy(FlatVector source, int row) {
        VectorBuilder builder = VectorBuilder.like(source, 1);
        builder.add(source, row);
        return builder.build();
    }

    public void merge(Extremes other) {
        count(other.values, other.nulls);
        totalBytes += other.totalBytes;
        hasNaN |= other.hasNaN;
        if (other.min != null && other.max != null) {
            widen(other.min, 0, 0);
            widen(other.max, 0, 0);
        }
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
        return min != null && !hasNaN;
    }

    public FlatVector min() {
        return requireNonNull(min);
    }

    public FlatVector max() {
        return requireNonNull(max);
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
