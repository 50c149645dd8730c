package dev.skep.stats;

import static dev.skep.type.Primitive.DATE;
import static dev.skep.type.Primitive.FLOAT;
import static dev.skep.type.Primitive.TINYINT;

import dev.skep.format.FileSummary.Range;
import dev.skep.format.columnar.Sparse;
import dev.skep.type.Layout;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.vector.Boxing;
import dev.skep.vector.BytesVector;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongSet;
import dev.skep.vector.LongVector;
import dev.skep.vector.RowOrder;
import dev.skep.vector.VectorBuilder;
import dev.skep.vector.key.DistinctSketch;
import dev.skep.vector.key.ExtremeStrings;
import dev.skep.vector.key.Hashing;
import dev.skep.vector.key.SortKeys;
import org.jspecify.annotations.Nullable;

/** Gathers the statistics of one column. Its loops over values have few branches, and none that depends on the bounds. */
final class ColumnCollector {

    private final Type type;
    private final DistinctSketch sketch;
    private final ValueSample sample;
    private final SeenIntegers seen = new SeenIntegers();
    private long values;
    private long nulls;
    private long trues;
    private long totalLength;
    private int maxLength;
    private @Nullable FlatVector min;
    private @Nullable FlatVector max;

    // Stand-ins for the bounds that order as they do, so that most vectors are passed over by two comparisons.
    private long low = Long.MAX_VALUE;
    private long high = Long.MIN_VALUE;

    ColumnCollector(Type type, Detail detail) {
        this.type = type;
        sketch = new DistinctSketch(detail.registers);
        sample = new ValueSample(type, detail);
    }

    /** Uses {@code hashes}, which has room for the vector, as scratch space. */
    void add(FlatVector vector, long[] hashes) {
        FlatVector present = Sparse.compact(vector);
        nulls += vector.size() - present.size();
        values += present.size();
        if (type.isNested() || present.size() == 0) {
            return;
        }
        int hashed = switch (present) {
            case LongVector longs when !longs.isWide() -> addLongs(longs, hashes);
            case BytesVector strings -> addStrings(strings, hashes);
            case DoubleVector doubles -> addDoubles(doubles, hashes);
            default -> {
                for (int i = 0; i < present.size(); i++) {
                    hashes[i] = Hashing.of(present, i);
                    widen(present, i);
                }
                yield present.size();
            }
        };
        sketch.add(hashes, hashed);
        sample.add(present);
    }

    /** Like the next two, returns how many hashes the sketch has to see. */
    private int addLongs(LongVector vector, long[] hashes) {
        long[] longs = vector.values();
        int size = vector.size();
        LongSet range = LongSet.spanning(longs, size);
        long least = range.min();
        long greatest = range.max();
        LongVector bounds = new LongVector(2, null, new long[] {least, greatest});
        widen(bounds, 0);
        widen(bounds, 1);
        for (int i = 0; type == Primitive.BOOLEAN && i < size; i++) {
            trues += longs[i];
        }
        if (values > SeenIntegers.WORTH_IT && seen.cover(least, greatest)) {
            return seen.hashNew(longs, size, hashes);
        }
        for (int i = 0; i < size; i++) {
            hashes[i] = Hashing.of(longs[i]);
        }
        return size;
    }

    private int addDoubles(DoubleVector vector, long[] hashes) {
        double[] doubles = vector.values();
        int size = vector.size();
        long least = Long.MAX_VALUE;
        long greatest = Long.MIN_VALUE;
        for (int i = 0; i < size; i++) {
            long key = SortKeys.ordered(doubles[i]);
            hashes[i] = Hashing.of(Hashing.bits(doubles[i]));
            least = Math.min(least, key);
            greatest = Math.max(greatest, key);
        }
        for (int i = 0; i < size && (least < low || greatest > high); i++) {
            long key = SortKeys.ordered(doubles[i]);
            if ((key == least && key < low) || (key == greatest && key > high)) {
                widen(vector, i);
                low = Math.min(low, key);
                high = Math.max(high, key);
            }
        }
        return size;
    }

    private int addStrings(BytesVector vector, long[] hashes) {
        ExtremeStrings extremes = ExtremeStrings.of(vector);
        widen(vector, extremes.least());
        widen(vector, extremes.greatest());
        byte[] data = vector.data();
        int[] starts = vector.starts();
        int[] ends = vector.ends();
        int size = vector.size();
        long total = 0;
        int longest = maxLength;
        for (int i = 0; i < size; i++) {
            total += ends[i] - starts[i];
            longest = Math.max(longest, ends[i] - starts[i]);
            hashes[i] = Hashing.of(data, starts[i], ends[i]);
        }
        totalLength += total;
        maxLength = longest;
        return size;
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
