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
import java.util.List;

/** The sum or the average of doubles, added in the order of the rows so that it rounds as Hive's does. */
final class DoubleSum implements Accumulator {
    private final boolean average;
    /** Each group's sum and then its count, so that a row touches one cache line. */
    private double[] cells = new double[0];

    DoubleSum(boolean average) {
        this.average = average;
    }

    @Override
    public Type stateType() {
        return new StructType(List.of(new Field("sum", DOUBLE), new Field("count", DOUBLE)));
    }

    @Override
    public void grow(int groups) {
        cells = Capacity.atLeast(cells, 2L * groups);
    }

    @Override
    public void add(int[] groups, FlatVector[] arguments, int size) {
        double[] state = cells;
        double[] values = ((DoubleVector) arguments[0]).values();
        boolean[] nulls = arguments[0].nulls();
        for (int i = 0; i < size; i++) {
            if (nulls == null || !nulls[i]) {
                int at = 2 * groups[i];
                state[at + 1]++;
                state[at] += values[i];
            }
        }
    }

    @Override
    public void addAll(FlatVector[] arguments, int size) {
        double[] values = ((DoubleVector) arguments[0]).values();
        boolean[] nulls = arguments[0].nulls();
        double sum = cells[0];
        for (int i = 0; i < size; i++) {
            if (nulls == null || !nulls[i]) {
                sum += values[i];
            }
        }
        cells[0] = sum;
        cells[1] += Count.present(nulls, size);
    }

    @Override
    public FlatVector state(int from, int to) {
        int size = to - from;
        double[] sums = new double[size];
        double[] counts = new double[size];
        for (int i = 0; i < size; i++) {
            sums[i] = cells[2 * (from + i)];
            counts[i] = cells[2 * (from + i) + 1];
        }
        return new StructVector(size, null, new DoubleVector(size, null, sums), new DoubleVector(size, null, counts));
    }

    @Override
    public void merge(int[] groups, FlatVector states, int size) {
        double[] sums = ((DoubleVector) ((StructVector) states).field(0)).values();
        double[] counts = ((DoubleVector) ((StructVector) states).field(1)).values();
        for (int i = 0; i < size; i++) {
            cells[2 * groups[i]] += sums[i];
            cells[2 * groups[i] + 1] += counts[i];
        }
    }

    @Override
    public FlatVector result(int from, int to) {
        DoubleBuilder out = new DoubleBuilder(to - from);
        for (int group = from; group < to; group++) {
            double count = cells[2 * group + 1];
            if (count == 0) {
                out.addNull();
            } else {
                out.add(average ? cells[2 * group] / count : cells[2 * group]);
            }
        }
        return out.build();
    }

    @Override
    public long bytes() {
        return 8L * cells.length;
    }
}
