package dev.skep.stats;

import static dev.skep.type.Primitive.DATE;
import static dev.skep.type.Primitive.FLOAT;
import static dev.skep.type.Primitive.TINYINT;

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
import dev.skep.vector.key.DistinctSketch;
import dev.skep.vector.key.Hashing;
import dev.skep.vector.key.SortKeys;
import org.jspecify.annotations.Nullable;

/** Gathers the statistics of one column. Its loops over values have few branches, and none that depends on the bounds. */
final class ColumnCollector {
    private static final int PREFIX = 7;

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
        FlatVector present = withoutNulls(vector);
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

    /** Like the next two, returns how many hashes the sketch has to see. */
    private int addLongs(LongVector vector, long[] hashes) {
        long[] longs = vector.values();
        int size = vector.size();
        long least = Long.MAX_VALUE;
        long greatest = Long.MIN_VALUE;
        for (int i = 0; i < size; i++) {
            least = Math.min(least, longs[i]);
            greatest = Math.max(greatest, longs[i]);
        }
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
        byte[] data = vector.data();
        int[] starts = vector.starts();
        int[] ends = vector.ends();
        int size = vector.size();
        long least = Long.MAX_VALUE;
        long greatest = Long.MIN_VALUE;
        long total = 0;
        int longest = maxLength;
        long[] keys = hashes;
        for (int i = 0; i < size; i++) {
            int length = ends[i] - starts[i];
            total += length;
            longest = Math.max(longest, length);
            // Seven bytes and then the length, which says whether they are the whole value.
            long prefix = Long.reverseBytes(Bytes.partialWord(data, starts[i], Math.min(length, PREFIX)));
            keys[i] = (prefix ^ Long.MIN_VALUE) | Math.min(length, PREFIX + 1);
            least = Math.min(least, keys[i]);
            greatest = Math.max(greatest, keys[i]);
        }
        totalLength += total;
        maxLength = longest;
        if (least < low || (least == low && (least & 0xff) > PREFIX)) {
            widen(vector, extreme(vector, keys, least, -1));
            low = least;
        }
        if (greatest > high || (greatest == high && (greatest & 0xff) > PREFIX)) {
            widen(vector, extreme(vector, keys, greatest, 1));
            high = greatest;
        }
        for (int i = 0; i < size; i++) {
            hashes[i] = ends[i] - starts[i] > PREFIX
                    ? Hashing.of(data, starts[i], ends[i])
                    : Hashing.of(Long.reverseBytes(keys[i]));
        }
        return size;
    }

    /** Among the rows that have the key, one with the least value if {@code sign} is -1, or else the greatest. */
    private static int extreme(BytesVector vector, long[] keys, long key, int sign) {
        int[] rows = new int[vector.size()];
        int count = 0;
        for (int i = 0; i < rows.length; i++) {
            rows[count] = i;
            count += keys[i] == key ? 1 : 0;
        }
        byte[] data = vector.data();
        int best = rows[0];
        for (int i = 1; i < count; i++) {
            int row = rows[i];
            if (sign
                            * Bytes.compare(
                                    data,
                                    vector.start(row),
                                    vector.end(row),
                                    data,
                                    vector.start(best),
                                    vector.end(best))
                    > 0) {
                best = row;
            }
        }
        return best;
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
