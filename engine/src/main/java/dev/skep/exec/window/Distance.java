package dev.skep.exec.window;

import static dev.skep.type.Primitive.BOOLEAN;
import static dev.skep.type.Primitive.INTERVAL_DAY_TIME;
import static dev.skep.type.Primitive.TIMESTAMP;
import static dev.skep.type.Primitive.TIMESTAMP_LOCAL;

import dev.skep.plan.SortKey;
import dev.skep.type.DecimalType;
import dev.skep.type.Type;
import dev.skep.type.ValueOrder;
import dev.skep.vector.Boxing;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.RowOrder;
import java.math.BigInteger;

/** Places rows against a bound of a RANGE frame. Dates are measured in days, and timestamps in whole seconds. */
interface Distance {
    /** Below zero if {@code row} sorts before the bound of the frame of {@code current}, and above it if after. */
    int compare(int row, int current);

    static Distance of(SortKey order, FlatVector key, long bound) {
        Distance ascending = ascending(order.column().type(), key, bound);
        return order.descending() ? (a, b) -> ascending.compare(b, a) : ascending;
    }

    private static Distance ascending(Type type, FlatVector key, long bound) {
        if (key instanceof DoubleVector doubles) {
            return (row, current) -> {
                int order = ValueOrder.compare(doubles.get(row), doubles.get(current));
                double gap = doubles.get(row) - doubles.get(current);
                return order != 0 && Double.isNaN(gap) ? order : Double.compare(order == 0 ? 0 : gap, (double) bound);
            };
        }
        if (key instanceof LongVector times
                && (type == TIMESTAMP || type == TIMESTAMP_LOCAL || type == INTERVAL_DAY_TIME)) {
            return (row, current) -> Long.compare(Boxing.seconds(times, row) - Boxing.seconds(times, current), bound);
        }
        if (key instanceof LongVector longs && type != BOOLEAN) {
            int scale = type instanceof DecimalType decimal ? decimal.scale() : 0;
            return integers(longs, BigInteger.valueOf(bound).multiply(BigInteger.TEN.pow(scale)));
        }
        // Hive takes unequal values that are not numbers to be infinitely far apart.
        return (row, current) -> {
            int order = RowOrder.compare(key, row, key, current);
            return order != 0 ? order : -Long.signum(bound);
        };
    }

    private static Distance integers(LongVector key, BigInteger bound) {
        boolean narrow = !key.isWide() && bound.bitLength() < Long.SIZE;
        long narrowBound = bound.longValue();
        return (row, current) -> {
            long a = key.get(row);
            long b = key.get(current);
            long gap = a - b;
            return narrow && ((a ^ b) & (a ^ gap)) >= 0
                    ? Long.compare(gap, narrowBound)
                    : key.big(row).subtract(key.big(current)).compareTo(bound);
        };
    }
}
