package dev.skep.function.aggregate;

import static dev.skep.type.Primitive.BIGINT;
import static dev.skep.type.Primitive.DOUBLE;

import dev.skep.function.Accumulator;
import dev.skep.type.DecimalType;
import dev.skep.type.Layout;
import dev.skep.type.Type;

/** Sums and averages. */
final class Sums {
    private static final int SUM_HEADROOM = 10;
    private static final int AVERAGE_DIGITS = 4;

    private Sums() {}

    static Type sumType(Type input) {
        if (input instanceof DecimalType(int precision, int scale)) {
            return new DecimalType(Math.min(DecimalType.MAX_PRECISION, precision + SUM_HEADROOM), scale);
        }
        return input.isIntegral() ? BIGINT : DOUBLE;
    }

    static Type averageType(Type input) {
        if (input instanceof DecimalType(int precision, int scale)) {
            int whole = precision - scale;
            int fraction = Math.min(scale + AVERAGE_DIGITS, DecimalType.MAX_PRECISION - whole);
            return new DecimalType(whole + fraction, fraction);
        }
        return DOUBLE;
    }

    static Accumulator of(Type input, boolean average) {
        if (input.layout() == Layout.DOUBLE) {
            return new DoubleSum(average);
        }
        return average ? new ExactAverage(input, averageType(input)) : new ExactSum(sumType(input));
    }
}
