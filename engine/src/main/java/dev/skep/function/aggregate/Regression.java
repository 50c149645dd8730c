package dev.skep.function.aggregate;

import dev.skep.vector.DoubleBuilder;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.Rows;

/** Statistics of pairs (y, x), from each group's count, means, and sums of products of deviations. */
final class Regression extends Moments {
    private static final int WIDTH = 6;
    private static final int MEAN_Y = 1;
    private static final int MEAN_X = 2;
    private static final int YY = 3;
    private static final int XX = 4;
    private static final int XY = 5;

    /** What is worked out from the state; each is named as its function is. */
    enum Statistic {
        COVAR_POP,
        COVAR_SAMP,
        CORR,
        REGR_SLOPE,
        REGR_INTERCEPT,
        REGR_R2,
        REGR_SXX,
        REGR_SYY,
        REGR_SXY
    }

    private final Statistic statistic;

    Regression(Statistic statistic) {
        super(WIDTH);
        this.statistic = statistic;
    }

    @Override
    public void add(int[] groups, FlatVector[] arguments, int size) {
        double[] state = cells;
        double[] ys = ((DoubleVector) arguments[0]).values();
        double[] xs = ((DoubleVector) arguments[1]).values();
        boolean[] nulls = Rows.anyNull(arguments, size);
        for (int i = 0; i < size; i++) {
            if (nulls == null || !nulls[i]) {
                int at = WIDTH * groups[i];
                double count = ++state[at];
                double dy = ys[i] - state[at + MEAN_Y];
                double dx = xs[i] - state[at + MEAN_X];
                double meanY = state[at + MEAN_Y] += dy / count;
                double meanX = state[at + MEAN_X] += dx / count;
                state[at + YY] += dy * (ys[i] - meanY);
                state[at + XX] += dx * (xs[i] - meanX);
                state[at + XY] += dx * (ys[i] - meanY);
            }
        }
    }

    @Override
    void combine(int at, double[] other) {
        double count = cells[at] + other[0];
        double weight = cells[at] * other[0] / count;
        double dy = other[MEAN_Y] - cells[at + MEAN_Y];
        double dx = other[MEAN_X] - cells[at + MEAN_X];
        cells[at] = count;
        cells[at + MEAN_Y] += dy * other[0] / count;
        cells[at + MEAN_X] += dx * other[0] / count;
        cells[at + YY] += other[YY] + dy * dy * weight;
        cells[at + XX] += other[XX] + dx * dx * weight;
        cells[at + XY] += other[XY] + dx * dy * weight;
    }

    @Override
    void finish(int at, DoubleBuilder out) {
        double count = cells[at];
        double yy = cells[at + YY];
        double xx = cells[at + XX];
        double xy = cells[at + XY];
        boolean defined = switch (statistic) {
            case COVAR_POP, REGR_SXX, REGR_SYY, REGR_SXY -> true;
            case COVAR_SAMP -> count > 1;
            case CORR -> xx != 0 && yy != 0;
            case REGR_SLOPE, REGR_INTERCEPT, REGR_R2 -> xx != 0;
        };
        if (!defined) {
            out.addNull();
            return;
        }
        out.add(
                switch (statistic) {
                    case COVAR_POP -> xy / count;
                    case COVAR_SAMP -> xy / (count - 1);
                    case CORR -> xy / Math.sqrt(xx) / Math.sqrt(yy);
                    case REGR_SLOPE -> xy / xx;
                    case REGR_INTERCEPT -> cells[at + MEAN_Y] - xy / xx * cells[at + MEAN_X];
                    case REGR_R2 -> yy == 0 ? 1 : xy * xy / yy / xx;
                    case REGR_SXX -> xx;
                    case REGR_SYY -> yy;
                    case REGR_SXY -> xy;
                });
    }
}
