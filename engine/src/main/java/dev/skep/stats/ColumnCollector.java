package dev.skep.stats;

import dev.skep.format.FileSummary.Range;
import dev.skep.type.Layout;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.vector.Boxing;
import dev.skep.vector.Bytes;
import dev.skep.vector.BytesVector;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.RowOrder;
import dev.skep.vector.VectorBuilder;
import dev.skep.vector.key.Hashing;
import dev.skep.vector.key.SortKeys;
import org.jspecify.annotations.Nullable;

/** Gathers the statistics of one column. One pass over each vector finds its bounds, lengths and hashes. */
final class ColumnCollector {
    private final Type type;
    private final DistinctSketch sketch;
    private final ValueSample sample;
    private long values;
    private long nulls;
    private long trues;
    private long totalLength;
    private int maxLength;
    private @Nullable FlatVector min;
    private @Nullable FlatVector max;

    // Stand-ins for the bounds that order as they do, so that most values are passed over by two comparisons.
    private long low = Long.MAX_VALUE;
    private long high = Long.MIN_VALUE;

    ColumnCollector(Type type, Detail detail) {
        this.type = type;
        sketch = new DistinctSketch(detail);
        sample = new ValueSample(type, detail);
    }

    /** Uses {@code hashes}, which has room for the vector, as scratch space. */
    void add(FlatVector vector, long[] hashes) {
        FlatVector present = withoutNulls(vector);
        nulls += vector.size() - present.size();
        values += present.size();
        if (type.isNested() || present.size() == 0) {
            return;
        }
        switch (present) {
            case LongVector longs when !longs.isWide() -> addLongs(longs, hashes);
            case BytesVector strings -> addStrings(strings, hashes);
            case DoubleVector doubles -> addDoubles(doubles, hashes);
            default -> {
                for (int i = 0; i < present.size(); i++) {
                    hashes[i] = Hashing.of(present, i);
                    widen(present, i);
                }
            }
        }
        sketch.add(hashes, present.size());
        sample.add(present);
    }

    private static FlatVector withoutNulls(FlatVector vector) {
        boolean[] marks = vector.nulls();
        if (marks == null) {
            return vector;
        }
        int[] rows = new int[vector.size()];
        int count = 0;
        for (int i = 0; i < rows.length; i++) {
            rows[count] = i;
            count += marks[i] ? 0 : 1;
        }
        return count == rows.length ? vector : vector.with(rows.length, null).gather(rows, count);
    }

    private void addLongs(LongVector vector, long[] hashes) {
        long[] longs = vector.values();
        int size = vector.size();
        long least = Long.MAX_VALUE;
        long greatest = Long.MIN_VALUE;
        for (int i = 0; i < size; i++) {
            long value = longs[i];
            hashes[i] = Hashing.of(value);
            least = Math.min(least, value);
            greatest = Math.max(greatest, value);
        }
        LongVector bounds = new LongVector(2, null, new long[] {least, greatest});
        widen(bounds, 0);
        widen(bounds, 1);
        for (int i = 0; type == Primitive.BOOLEAN && i < size; i++) {
            trues += longs[i];
        }
    }

    private void addDoubles(DoubleVector vector, long[] hashes) {
        double[] doubles = vector.values();
        Extremes extremes = new Extremes();
        for (int i = 0, size = vector.size(); i < size; i++) {
            hashes[i] = Hashing.of(Hashing.bits(doubles[i]));
            long key = SortKeys.ordered(doubles[i]);
            if (key < low || key > high) {
                consider(extremes, vector, i, key);
            }
        }
        widen(extremes, vector);
    }

    private void addStrings(BytesVector vector, long[] hashes) {
        byte[] data = vector.data();
        int[] starts = vector.starts();
        int[] ends = vector.ends();
        Extremes extremes = new Extremes();
        long total = 0;
        int longest = maxLength;
        for (int i = 0, size = vector.size(); i < size; i++) {
            int start = starts[i];
            int length = ends[i] - start;
            total += length;
            longest = Math.max(longest, length);
            // Seven bytes and then the length, which says whether they are the whole value.
            long prefix = Long.reverseBytes(Bytes.partialWord(data, start, Math.min(length, 7))) ^ Long.MIN_VALUE;
            long key = prefix | Math.min(length, 8);
            hashes[i] = length > 7 ? Hashing.of(data, start, start + length) : Hashing.of(Long.reverseBytes(key));
            if (key < low || key > high || ((key == low || key == high) && length > 7)) {
                consider(extremes, vector, i, key);
            }
        }
        widen(extremes, vector);
        totalLength += total;
        maxLength = longest;
    }

    /** The rows of one vector that may be new bounds, so that sorted input copies a bound once for each vector. */
    private static final class Extremes {
        int least = -1;
        int greatest = -1;
    }

    private void consider(Extremes extremes, FlatVector vector, int row, long key) {
        if (key <= low && (extremes.least < 0 || RowOrder.compare(vector, row, vector, extremes.least) < 0)) {
            extremes.least = row;
            low = key;
        }
        if (key >= high && (extremes.greatest < 0 || RowOrder.compare(vector, row, vector, extremes.greatest) > 0)) {
            extremes.greatest = row;
            high = key;
        }
    }

    private void widen(Extremes extremes, FlatVector vector) {
        if (extremes.least >= 0) {
            widen(vector, extremes.least);
        }
        if (extremes.greatest >= 0) {
            widen(vector, extremes.greatest);
        }
    }

    private void widen(FlatVector vector, int row) {
        if (min == null || RowOrder.compare(vector, row, min, 0) < 0) {
            min = copy(vector, row);
        }
        if (max == null || RowOrder.compare(vector, row, max, 0) > 0) {
            max = copy(vector, row);
        }
    }

    private static FlatVector copy(FlatVector vector, int row) {
        VectorBuilder builder = VectorBuilder.like(vector, 1);
        builder.add(vector, row);
        return builder.build();
    }

    long valueBytes() {
        if (type.layout() == Layout.BYTES) {
            return totalLength;
        }
        return switch (type instanceof Primitive primitive ? primitive : Primitive.BIGINT) {
            case BOOLEAN, TINYINT -> values;
            case SMALLINT -> 2 * values;
            case INT, FLOAT, DATE -> 4 * values;
            default -> 8 * values;
        };
    }

    @Nullable
    Range range() {
        if (min == null || max == null) {
            return values == 0 ? new Range(nulls, null, null) : null;
        }
        if (!ValueSample.isKept(type, min, 0) || !ValueSample.isKept(type, max, 0)) {
            return null;
        }
        return new Range(nulls, Boxing.get(type, min, 0), Boxing.get(type, max, 0));
    }

    @Nullable
    ColumnStatistics summary() {
        if (type.isNested()) {
            return null;
        }
        Range range = type.layout() == Layout.BYTES ? null : range();
        return new ColumnStatistics(
                values,
                nulls,
                range == null ? null : range.min(),
                range == null ? null : range.max(),
                Math.min(sketch.estimate(), values),
                sketch,
                values == 0 ? 0 : (double) totalLength / (values + nulls),
                maxLength,
                trues,
                type == Primitive.BOOLEAN ? values - trues : 0,
                sample.distribution());
    }
}
