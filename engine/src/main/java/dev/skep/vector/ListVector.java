package dev.skep.vector;

import org.jspecify.annotations.Nullable;

/** Arrays and maps as slices of one vector of elements. A map's elements are structs of key and value. */
public final class ListVector extends FlatVector {
    final FlatVector elements;
    final int[] starts;
    final int[] ends;

    public ListVector(int size, boolean @Nullable [] nulls, FlatVector elements, int[] starts, int[] ends) {
        super(size, nulls);
        this.elements = elements;
        this.starts = starts;
        this.ends = ends;
    }

    public FlatVector elements() {
        return elements;
    }

    public int[] starts() {
        return starts;
    }

    public int[] ends() {
        return ends;
    }

    public int start(int row) {
        return starts[row];
    }

    public int end(int row) {
        return ends[row];
    }

    public int length(int row) {
        return ends[row] - starts[row];
    }

    @Override
    public ListVector gather(int[] rows, int count) {
        return new ListVector(
                count,
                gatherNulls(rows, count),
                elements,
                Rows.gather(starts, rows, count),
                Rows.gather(ends, rows, count));
    }

    /** The same lists over other elements, one for each of those that they have. */
    public ListVector withElements(FlatVector others) {
        return new ListVector(size, nulls, others, starts, ends);
    }

    @Override
    public ListVector with(int size, boolean @Nullable [] nulls) {
        return new ListVector(size, nulls, elements, starts, ends);
    }

    @Override
    public long bytes() {
        return nullBytes() + elements.bytes() + 8L * starts.length;
    }
}
