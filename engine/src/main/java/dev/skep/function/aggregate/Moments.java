package dev.skep.function.aggregate;

import static dev.skep.type.Primitive.DOUBLE;

import dev.skep.function.Accumulator;
import dev.skep.type.Field;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.vector.DoubleBuilder;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.StructVector;
import java.util.ArrayList;
import java.util.List;

/** An accumulator whose state is a few doubles for each group, the first of which counts its rows. */
abstract class Moments implements Accumulator {
    private final int width;
    /** The groups' states one after another, so that a row touches one cache line. */
    double[] cells = new double[0];

    Moments(int width) {
        this.width = width;
    }

    /** Merges the state of a group with rows into another such, which begins at {@code at}; by default, by adding. */
    void combine(int at, double[] other) {
        for (int field = 0; field < width; field++) {
            cells[at + field] += other[field];
        }
    }

    void finishEmpty(DoubleBuilder out) {
        out.addNull();
    }

    /** Adds the result of a group that has rows. */
    abstract void finish(int at, DoubleBuilder out);

    @Override
    public final Type stateType() {
        List<Field> fields = new ArrayList<>();
        for (int i = 0; i < width; i++) {
            fields.add(new Field("moment" + i, DOUBLE));
        }
        return new StructType(fields);
    }

    @Override
    public final void grow(int groups) {
        cells = Capacity.atLeast(cells, (long) width * groups);
    }

    @Override
    public final FlatVector state(int from, int to) {
        FlatVector[] fields = new FlatVector[width];
        for (int field = 0; field < width; field++) {
            double[] values = new double[to - from];
            for (int i = 0; i < values.length; i++) {
                values[i] = cells[width * (from + i) + field];
            }
            fields[field] = new DoubleVector(values.length, null, values);
        }
        return new StructVector(to - from, null, fields);
    }

    @Override
    public final void merge(int[] groups, FlatVector states, int size) {
        double[][] fields = new double[width][];
        for (int field = 0; field < width; field++) {
            fields[field] = ((DoubleVector) ((StructVector) states).field(field)).values();
        }
        double[] other = new double[width];
        for (int i = 0; i < size; i++) {
            int at = width * groups[i];
            boolean first = cells[at] == 0;
            for (int field = 0; field < width; field++) {
                if (first) {
                    cells[at + field] = fields[field][i];
                } else {
                    other[field] = fields[field][i];
                }
            }
            if (!first && other[0] > 0) {
                combine(at, other);
            }
        }
    }

    @Override
    public final FlatVector result(int from, int to) {
        DoubleBuilder out = new DoubleBuilder(to - from);
        for (int group = from; group < to; group++) {
            if (cells[width * group] == 0) {
                finishEmpty(out);
            } else {
                finish(width * group, out);
            }
        }
        return out.build();
    }

    @Override
    public final long bytes() {
        return 8L * cells.length;
    }
}
