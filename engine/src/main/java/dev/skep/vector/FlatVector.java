package dev.skep.vector;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A vector with a value for each row. The value of a NULL row is arbitrary, but safe to read. */
public abstract sealed class FlatVector extends Vector
        permits LongVector, DoubleVector, BytesVector, ListVector, StructVector {
    final boolean @Nullable [] nulls;

    FlatVector(int size, boolean @Nullable [] nulls) {
        super(size);
        this.nulls = nulls;
    }

    /** Which rows are NULL; may be absent when none is. */
    public final boolean @Nullable [] nulls() {
        return nulls;
    }

    @Override
    public final boolean isNull(int row) {
        return nulls != null && nulls[row];
    }

    @Override
    public final FlatVector flat() {
        return this;
    }

    @Override
    public abstract FlatVector gather(int[] rows, int count);

    /** As {@link #gather}, with NULL for each row that is negative. This vector must have a row. */
    public final FlatVector gatherOrNull(int[] rows, int count) {
        int[] safe = new int[count];
        boolean[] absent = new boolean[count];
        for (int i = 0; i < count; i++) {
            safe[i] = Math.max(rows[i], 0);
            absent[i] = rows[i] < 0 || isNull(safe[i]);
        }
        return gather(safe, count).with(count, absent);
    }

    /** The first {@code size} values under another set of NULLs, without a copy. */
    public abstract FlatVector with(int size, boolean @Nullable [] nulls);

    /** The rows from {@code from} up to {@code to}. */
    public final FlatVector slice(int from, int to) {
        return from == 0 ? with(to, nulls) : copyOfRange(from, to);
    }

    FlatVector copyOfRange(int from, int to) {
        return gather(Rows.range(from, to), to - from);
    }

    final boolean @Nullable [] nullsInRange(int from, int to) {
        return nulls == null ? null : Arrays.copyOfRange(nulls, from, to);
    }

    final boolean @Nullable [] gatherNulls(int[] rows, int count) {
        if (nulls == null) {
            return null;
        }
        boolean[] gathered = new boolean[count];
        for (int i = 0; i < count; i++) {
            gathered[i] = nulls[rows[i]];
        }
        return gathered;
    }

    final long nullBytes() {
        return nulls == null ? 0 : nulls.length;
    }
}
