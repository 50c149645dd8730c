package dev.skep.function.aggregate;

import dev.skep.type.DecimalType;
import dev.skep.type.Type;
import dev.skep.vector.DoubleBuilder;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongBuilder;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** The average of integers, as a double, or of decimals, rounded half up. */
final class ExactAverage extends ExactTotal {
    private final Type input;
    private final Type result;

    ExactAverage(Type input, Type result) {
        this.input = input;
        this.result = result;
    }

    @Override
    public FlatVector result(int from, int to) {
        if (result instanceof DecimalType decimal) {
            return decimals(from, to, decimal.scale() - ((DecimalType) input).scale());
        }
        DoubleBuilder out = new DoubleBuilder(to - from);
        for (int group = from; group < to; group++) {
            if (count(group) == 0) {
                out.addNull();
            } else {
                out.add((fitsLong(group) ? (double) low(group) : total(group).doubleValue()) / count(group));
            }
        }
        return out.build();
    }

    private FlatVector decimals(int from, int to, int moreDigits) {
        long factor = Math.powExact(10L, moreDigits);
        long limit = Long.MAX_VALUE / factor;
        LongBuilder out = new LongBuilder(to - from);
        for (int group = from; group < to; group++) {
            long count = count(group);
            long low = low(group);
            if (count == 0 || isLost(group)) {
                out.addNull();
            } else if (fitsLong(group) && low < limit && low > -limit) {
                long scaled = low * factor;
                out.add(scaled / count + (2 * Math.abs(scaled % count) >= count ? Long.signum(scaled) : 0));
            } else {
                out.add(new BigDecimal(total(group))
                        .divide(BigDecimal.valueOf(count), moreDigits, RoundingMode.HALF_UP)
                        .unscaledValue());
            }
        }
        return out.build();
    }
}
