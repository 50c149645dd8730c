package dev.skep.vector;

import java.util.Arrays;

/** Builds a {@link DoubleVector}. */
public final class DoubleBuilder extends VectorBuilder {
    private double[] values;

    public DoubleBuilder(int capacity) {
        super(capacity);
        values = new double[capacity];
    }

    public void add(double value) {
        reserve(1);
        values[size++] = value;
    }

    @Override
    public DoubleVector build() {
        return new DoubleVector(size, nulls, values);
    }

    @Override
    void addPlaceholder() {
        add(0);
    }

    @Override
    void addValue(FlatVector from, int row) {
        add(((DoubleVector) from).values[row]);
    }

    @Override
    void addValues(FlatVector from) {
        System.arraycopy(((DoubleVector) from).values, 0, values, size, from.size);
        size += from.size;
    }

    @Override
    void resize(int rows) {
        values = Arrays.copyOf(values, rows);
    }
}
