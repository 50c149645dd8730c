package dev.skep.format.columnar;

import dev.skep.type.Type;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.Rows;
import dev.skep.vector.VectorBuilder;
import org.jspecify.annotations.Nullable;

/** Files keep only the values that are not NULL, side by side. This moves them to their rows, and back. */
public final class Sparse {
    private Sparse() {}

    /** Gives the values, in order, to the rows that are not marked. A value may itself be NULL. */
    public static FlatVector spread(FlatVector dense, boolean @Nullable [] nulls, int size) {
        if (nulls == null || dense.size() == size) {
            return dense;
        }
        if (dense.size() == 0) {
            return allNull(VectorBuilder.like(dense, 1), size);
        }
        int last = dense.size() - 1;
        if (dense instanceof LongVector longs && !longs.isWide() && longs.nulls() == null) {
            long[] values = longs.values();
            long[] placed = new long[size];
            for (int row = 0, next = 0; row < size; row++) {
                placed[row] = values[Math.min(next, last)];
                next += 1 - (nulls[row] ? 1 : 0);
            }
            return new LongVector(size, nulls, placed);
        }
        int[] sources = new int[size];
        for (int row = 0, next = 0; row < size; row++) {
            sources[row] = Math.min(next, last);
            next += 1 - (nulls[row] ? 1 : 0);
        }
        FlatVector placed = dense.gather(sources, size);
        return placed.with(size, Rows.eitherNull(nulls, placed.nulls(), size));
    }

    /** The values that are not NULL, in a vector without marks. */
    public static FlatVector compact(FlatVector values) {
        boolean[] nulls = values.nulls();
        if (nulls == null) {
            return values;
        }
        int[] rows = new int[values.size() + 1];
        int count = 0;
        for (int row = 0; row < values.size(); row++) {
            rows[count] = row;
            count += nulls[row] ? 0 : 1;
        }
        return (count == values.size() ? values : values.gather(rows, count)).with(count, null);
    }

    public static FlatVector allNull(Type type, int size) {
        return allNull(VectorBuilder.of(type, 1), size);
    }

    private static FlatVector allNull(VectorBuilder empty, int size) {
        empty.addNull();
        return empty.build().gather(new int[size], size);
    }
}
