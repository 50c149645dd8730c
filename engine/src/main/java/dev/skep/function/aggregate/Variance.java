package dev.skep.function.aggregate;

import dev.skep.vector.DoubleBuilder;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.FlatVector;

/** The variance or the standard deviation, from each group's count, sum and sum of squared deviations. */
final class Variance extends Moments {
    private static final int SUM = 1;
    private static final int SQUARES = 2;

    private final boolean sample;
    private final boolean root;

    Variance(boolean sample, boolean root) {
        super(3);
        this.sample = sample;
        this.root = root;
    }

    @Override
    public void add(int[] groups, FlatVector[] arguments, int size) {
        double[] state = cells;
        double[] values = ((DoubleVector) arguments[0]).values();
        boolean[] nulls = arguments[0].nulls();
        for (int i = 0; i < size; i++) {
            if (nulls == null || !nulls[i]) {
                int at = 3 * groups[i];
                double count = ++state[at];
                double sum = state[at + SUM] += values[i];
                if (count > 1) {
                    double gap = count * values[i] - sum;
                    state[at + SQUARES] += gap * gap / (count * (count - 1));
                }
            }
        }
    }

    @Override
    void combine(int at, double[] other) {
        double n = cells[at];
        double m = other[0];
        double gap = m / n * cells[at + SUM] - other[SUM];
        cells[at + SQUARES] += other[SQUARES] + n / m / (n + m) * gap * gap;
        cells[at + SUM] += other[SUM];
        cells[at] += m;
    }

    @Override
    void finish(int at, DoubleBuilder out) {
        double divisor = sample ? cells[at] - 1 : cells[at];
        if (divisor == 0) {
            out.addNull();
        } else {
            double variance = cells[at + SQUARES] / divisor;
            out.add(root ? Math.sqrt(variance) : variance);
        }
    }
}
