package dev.skep.function.cast;

import static dev.skep.type.Primitive.BIGINT;
import static dev.skep.type.Primitive.DOUBLE;
import static dev.skep.type.Primitive.TIMESTAMP;

import dev.skep.function.FunctionContext;
import dev.skep.function.Kernel;
import dev.skep.function.Moment;
import dev.skep.type.DecimalType;
import dev.skep.type.Layout;
import dev.skep.type.Type;
import dev.skep.vector.Boxing;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.LongBuilder;
import dev.skep.vector.LongVector;
import java.math.BigDecimal;
import java.time.LocalDate;

/**
 * Converts values that were stored before their column changed its type. Hive has separate code for this, which differs
 * from CAST between timestamps and numbers.
 */
public final class StoredCasts {
    private static final long FIRST_SECOND = LocalDate.of(0, 1, 1).toEpochDay() * Moment.SECONDS_PER_DAY;
    private static final long END_SECOND = LocalDate.of(10_000, 1, 1).toEpochDay() * Moment.SECONDS_PER_DAY;
    private static final int NANO_DIGITS = 9;

    private StoredCasts() {}

    public static Kernel kernel(Type from, Type to, FunctionContext context) {
        if (from == TIMESTAMP && to.isIntegral()) {
            return through(from, BIGINT, to, context);
        }
        if (from == TIMESTAMP && to instanceof DecimalType) {
            return through(from, DOUBLE, to, context);
        }
        if (from.isNumeric() && to == TIMESTAMP) {
            Kernel times = from.layout() == Layout.DOUBLE
                    ? (arguments, size) -> times((DoubleVector) arguments[0], size)
                    : Casts.kernel(from, to, context);
            return Casts.chain(times, RowCast.kernel(StoredCasts::keepFourDigitYear));
        }
        return Casts.kernel(from, to, context);
    }

    private static Kernel through(Type from, Type between, Type to, FunctionContext context) {
        return Casts.chain(Casts.kernel(from, between, context), Casts.kernel(between, to, context));
    }

    /** Hive's arithmetic, in which the milliseconds and the fraction each wrap around. */
    private static LongVector times(DoubleVector numbers, int size) {
        LongBuilder out = new LongBuilder(size);
        for (int row = 0; row < size; row++) {
            double number = numbers.get(row);
            if (numbers.isNull(row) || !Double.isFinite(number)) {
                out.addNull();
                continue;
            }
            long whole = (long) number;
            int nanos = BigDecimal.valueOf(number)
                    .subtract(BigDecimal.valueOf(whole))
                    .movePointRight(NANO_DIGITS)
                    .intValue();
            if (nanos >= Moment.NANOS_PER_SECOND || nanos < -Moment.NANOS_PER_SECOND) {
                out.addNull();
            } else {
                long seconds = Math.floorDiv(whole * 1000, 1000) - (nanos < 0 ? 1 : 0);
                Boxing.addNanos(out, seconds, (int) Math.floorMod(nanos, Moment.NANOS_PER_SECOND));
            }
        }
        return out.build();
    }

    private static void keepFourDigitYear(LongVector times, int row, LongBuilder out) {
        long seconds = Boxing.seconds(times, row);
        if (seconds >= FIRST_SECOND && seconds < END_SECOND) {
            Boxing.addNanos(out, seconds, Boxing.nanos(times, row));
        } else {
            out.addNull();
        }
    }
}
