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
import dev.skep.vector.key.DistinctSketch;
import dev.skep.vector.key.Hashing;
import dev.skep.vector.key.MinMax;
import dev.skep.vector.key.ValueSpan;
import java.util.Arrays;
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
    private final MinMax bounds = new MinMax();

    ColumnCollector(Type type, Detail detail) {
        this.type = type;
        sketch = new DistinctSketch(detail.registers);
        sample = new ValueSample(type, detail);
    }

    /** Gathers what depends on every row, and answers the values that are not NULL. */
    FlatVector count(FlatVector vector) {
        FlatVector present = Sparse.compact(vector);
        nulls += vector.size() - present.size();
        values += present.size();
        if (present instanceof BytesVector strings) {
            measure(strings);
        } else if (type == Primitive.BOOLEAN) {
            trues += Arrays.stream(((LongVector) present).values(), 0, present.size())
                    .sum();
        }
        if (!type.isNested()) {
            sample.add(present);
        }
        return present;
    }

    private void measure(BytesVector strings) {
        int[] starts = strings.starts();
        int[] ends = strings.ends();
        long total = 0;
        int longest = maxLength;
        for (int i = 0; i < strings.size(); i++) {
            total += ends[i] - starts[i];
            longest = Math.max(longest, ends[i] - starts[i]);
        }
        totalLength += total;
        maxLength = longest;
    }

    /** Gathers what a repeat of a value does not change. {@code hashes} is scratch space for all the values. */
    void cover(ValueSpan span, long[] hashes) {
        if (!type.isNested() && span.values().size() > 0) {
            bounds.cover(span);
            sketch.add(hashes, hash(span, hashes));
        }
    }

    /** Returns how many hashes the sketch has to see. */
    private int hash(ValueSpan span, long[] hashes) {
        int size = span.values().size();
        switch (span.values()) {
            case LongVector vector
            when !vector.isWide() -> {
                long[] longs = vector.values();
                LongSet range = span.range();
                if (values > SeenIntegers.WORTH_IT && seen.cover(range.min(), range.max())) {
                    return seen.hashNew(longs, size, hashes);
                }
                for (int i = 0; i < size; i++) {
                    hashes[i] = Hashing.of(longs[i]);
                }
            }
            case BytesVector strings -> hash(strings, hashes);
            case DoubleVector vector -> {
                double[] doubles = vector.values();
                for (int i = 0; i < size; i++) {
                    hashes[i] = Hashing.of(Hashing.bits(doubles[i]));
                }
            }
            case FlatVector other -> {
                for (int i = 0; i < size; i++) {
                    hashes[i] = Hashing.of(other, i);
                }
            }
        }
        return size;
    }

    private static void hash(BytesVector strings, long[] hashes) {
        byte[] data = strings.data();
        int[] starts = strings.starts();
        int[] ends = strings.ends();
        for (int i = 0; i < strings.size(); i++) {
            hashes[i] = Hashing.of(data, starts[i], ends[i]);
        }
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
        if (bounds.isEmpty()) {
            return values == 0 ? new Range(nulls, null, null) : null;
        }
        FlatVector min = bounds.min();
        FlatVector max = bounds.max();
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
