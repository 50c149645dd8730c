package dev.skep.vector;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** FLOAT and DOUBLE values. */
public final class DoubleVector extends FlatVector {
    final double[] values;

    public DoubleVector(int size, boolean @Nullable [] nulls, double[] values) {
        super(size, nulls);
        this.values = values;
    }

    public double[] values() {
        return values;
    }

    public double get(int row) {
        return values[row];
    }

    @Override
    public DoubleVector gather(int[] rows, int count) {
        double[] gathered = new double[count];
        for (int i = 0; i < count; i++) {
            gathered[i] = values[rows[i]];
        }
        return new DoubleVector(count, gatherNulls(rows, count), gathered);
    }

    @Override
    FlatVector copyOfRange(int from, int to) {
        return new DoubleVector(to - from, nullsInRange(from, to), Arrays.copyOfRange(values, from, to));
    }

    @Override
    public DoubleVector with(int size, boolean @Nullable [] nulls) {
        return new DoubleVector(size, nulls, values);
    }

    @Override
    public long bytes() {
        return nullBytes() + 8L * values.length;
    }
}
