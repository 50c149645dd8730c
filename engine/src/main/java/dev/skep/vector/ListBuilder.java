package dev.skep.vector;

import java.util.Arrays;

/** Builds a {@link ListVector}: add to {@link #elements}, then finish the list. */
public final class ListBuilder extends VectorBuilder {
    private final VectorBuilder elements;
    private int[] starts;
    private int[] ends;
    private int start;

    public ListBuilder(VectorBuilder elements, int capacity) {
        super(capacity);
        this.elements = elements;
        starts = new int[capacity];
        ends = new int[capacity];
    }

    public VectorBuilder elements() {
        return elements;
    }

    public void finish() {
        reserve(1);
        starts[size] = start;
        start = elements.size;
        ends[size++] = start;
    }

    @Override
    public ListVector build() {
        return new ListVector(size, nulls, elements.build(), starts, ends);
    }

    @Override
    void addPlaceholder() {
        start = elements.size;
        finish();
    }

    @Override
    void addValue(FlatVector from, int row) {
        ListVector lists = (ListVector) from;
        for (int i = lists.starts[row]; i < lists.ends[row]; i++) {
            elements.add(lists.elements, i);
        }
        finish();
    }

    @Override
    void addValues(FlatVector from) {
        for (int row = 0; row < from.size; row++) {
            if (from.isNull(row)) {
                addPlaceholder();
            } else {
                addValue(from, row);
            }
        }
    }

    @Override
    void resize(int rows) {
        starts = Arrays.copyOf(starts, rows);
        ends = Arrays.copyOf(ends, rows);
    }
}
