package dev.skep.exec.cache;

import static java.util.Objects.requireNonNull;

import dev.skep.filter.Domain;
import dev.skep.type.Type;
import dev.skep.vector.Boxing;
import dev.skep.vector.LongSet;
import dev.skep.vector.LongVector;
import dev.skep.vector.RowMask;
import dev.skep.vector.Rows;
import dev.skep.vector.ValueTest;
import dev.skep.vector.Vector;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Integers as their distance from the least of them, with the least and greatest of each block. */
final class PackedLongs implements CachedColumn {
    private static final int BLOCK_BITS = 11;

    /** An index pays only for so many rows, as it is asked once for the whole split. */
    private static final int MIN_INDEXED_ROWS = 1 << 12;

    private static final int SAMPLES = 128;

    /** The shares of the rows below which looking them up is quicker than testing all against a range, and a bitmap. */
    private static final double FEW_IN_RANGE = 0.04;

    private static final double FEW_IN_SET = 0.14;

    private final int size;
    private final @Nullable Postings index;
    private final long base;
    private final Codes codes;

    /** The greatest value. A NULL is held as the one above it. */
    private final long top;

    private final boolean hasNulls;

    private final @Nullable Object min;
    private final @Nullable Object max;
    private final long[] blockMins;
    private final long[] blockMaxes;

    private PackedLongs(Type type, LongVector vector, long[] blockMins, long[] blockMaxes, long least, long greatest) {
        size = vector.size();
        index = null;
        this.blockMins = blockMins;
        this.blockMaxes = blockMaxes;
        base = least;
        top = greatest;
        hasNulls = Rows.unmarked(vector.nulls(), size).length < size;
        codes = new Codes(size, (int) (greatest - least) + (hasNulls ? 1 : 0));
        for (int row = 0; row < size; row++) {
            codes.set(row, (int) ((vector.isNull(row) ? greatest + 1 : vector.get(row)) - least));
        }
        LongVector bounds = new LongVector(2, null, new long[] {least, greatest});
        min = Boxing.get(type, bounds, 0);
        max = Boxing.get(type, bounds, 1);
    }

    private PackedLongs(PackedLongs plain, @Nullable Postings index) {
        this.index = index;
        size = plain.size;
        base = plain.base;
        codes = plain.codes;
        top = plain.top;
        hasNulls = plain.hasNulls;
        min = plain.min;
        max = plain.max;
        blockMins = plain.blockMins;
        blockMaxes = plain.blockMaxes;
    }

    /** Null if there are no values, or if they lie too far apart. */
    static @Nullable PackedLongs of(Type type, LongVector vector) {
        int blocks = (vector.size() >> BLOCK_BITS) + 1;
        long[] mins = new long[blocks];
        long[] maxes = new long[blocks];
        Arrays.fill(mins, Long.MAX_VALUE);
        Arrays.fill(maxes, Long.MIN_VALUE);
        for (int row = 0; row < vector.size(); row++) {
            if (!vector.isNull(row)) {
                mins[row >> BLOCK_BITS] = Math.min(mins[row >> BLOCK_BITS], vector.get(row));
                maxes[row >> BLOCK_BITS] = Math.max(maxes[row >> BLOCK_BITS], vector.get(row));
            }
        }
        long least = LongSet.spanning(mins, blocks).min();
        long greatest = LongSet.spanning(maxes, blocks).max();
        return vector.isWide()
                        || least > greatest
                        || greatest == Long.MAX_VALUE
                        || Long.compareUnsigned(greatest - least, Integer.MAX_VALUE) >= 0
                ? null
                : new PackedLongs(type, vector, mins, maxes, least, greatest);
    }

    @Override
    public Vector load(int first, int @Nullable [] rows, int count, Scratch scratch) {
        long[] values = scratch.longs(count);
        codes.read(first, rows, count, base, values);
        return new LongVector(count, hasNulls ? marks(values, count) : null, values);
    }

    private boolean @Nullable [] marks(long[] values, int count) {
        long greatest = top;
        long above = 0;
        for (int i = 0; i < count; i++) {
            above |= greatest - values[i];
        }
        if (above >= 0) {
            return null;
        }
        boolean[] marks = new boolean[count];
        for (int i = 0; i < count; i++) {
            marks[i] = values[i] > greatest;
        }
        return marks;
    }

    @Override
    public long @Nullable [] test(int first, int size, ValueTest test, Scratch scratch) {
        if (!(test instanceof LongSet set)) {
            return null;
        }
        boolean overlaps = false;
        for (int block = first >> BLOCK_BITS; block <= (first + size - 1) >> BLOCK_BITS && !overlaps; block++) {
            // Searching a long stretch of a bitmap could take longer than testing the rows.
            overlaps = (!set.isRange() && blockMaxes[block] - blockMins[block] > 8 << BLOCK_BITS)
                    || set.overlaps(blockMins[block], blockMaxes[block]);
        }
        if (!overlaps) {
            return RowMask.none(size);
        }
        return codes.test(first, size, base, top, set);
    }

    @Override
    public boolean overlaps(Domain domain) {
        return domain.overlaps(min, max, hasNulls, true);
    }

    /** Whether, by a sample, so few rows are in the set that an index beats testing the share that is {@code left}. */
    boolean gainsFromIndex(LongSet set, double left) {
        if (size < MIN_INDEXED_ROWS
                || top - base >= (long) Postings.MAX_SPAN_PER_ROW * size
                || set.min() > top
                || set.max() < base) {
            return false;
        }
        int[] rows = new int[SAMPLES];
        Arrays.setAll(rows, i -> i * (size / SAMPLES));
        long[] values = new long[SAMPLES];
        codes.read(0, rows, SAMPLES, base, values);
        double share = RowMask.count(set.passing(new LongVector(SAMPLES, null, values))) / (double) SAMPLES;
        return share <= Math.min(left, set.isRange() ? FEW_IN_RANGE : FEW_IN_SET);
    }

    boolean isIndexed() {
        return index != null;
    }

    /** At least the memory that an index would take. */
    long indexBytes() {
        return (long) Postings.MAX_BYTES_PER_ROW * size;
    }

    PackedLongs plain() {
        return new PackedLongs(this, null);
    }

    PackedLongs indexed() {
        long[] values = new long[size];
        codes.read(0, null, size, base, values);
        return new PackedLongs(this, new Postings(new LongVector(size, null, values)));
    }

    /** The rows that are in the set, as a {@link RowMask}. It must be indexed. */
    long[] lookUp(LongSet set) {
        return requireNonNull(index).find(set, top);
    }

    @Override
    public long bytes() {
        return codes.bytes() + 16L * blockMins.length + 256 + (index == null ? 0 : index.bytes());
    }
}
