package dev.skep.function.operator;

import static dev.skep.type.Primitive.DATE;
import static dev.skep.type.Primitive.INT;
import static dev.skep.type.Primitive.INTERVAL_DAY_TIME;
import static dev.skep.type.Primitive.TIMESTAMP;
import static dev.skep.type.Primitive.VOID;

import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Moment;
import dev.skep.function.time.Days;
import dev.skep.type.Coercions;
import dev.skep.type.Type;
import dev.skep.vector.Boxing;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongBuilder;
import dev.skep.vector.LongVector;
import java.util.List;

/** Adding and subtracting dates, timestamps and intervals. Timestamps know no zone, so every day has 24 hours. */
final class TimeArithmetic {
    private TimeArithmetic() {}

    static boolean appliesTo(Invocation call) {
        return call.count() == 2 && (Coercions.isDateOrTime(call.type(0)) || Coercions.isInterval(call.type(0)));
    }

    /** Binds {@code a + sign * b}. */
    static Binding bind(Invocation call, int sign) {
        Type a = call.type(0);
        Type b = call.type(1);
        if (sign > 0 && Coercions.isInterval(a) && isTime(b)) {
            Binding moved = move(b, a, sign);
            return new Binding(
                    moved.parameters().reversed(),
                    moved.result(),
                    (arguments, size) -> moved.kernel().apply(new FlatVector[] {arguments[1], arguments[0]}, size));
        }
        if (isTime(a) && Coercions.isInterval(b)) {
            return move(a, b, sign);
        }
        if (Coercions.isInterval(a) && a.equals(b)) {
            return sum(a, a, a, sign);
        }
        if (a == DATE && b != VOID && Coercions.isImplicit(b, INT)) {
            return sum(DATE, INT, DATE, sign);
        }
        if (sign < 0 && isTime(a) && isTime(b)) {
            return sum(TIMESTAMP, TIMESTAMP, INTERVAL_DAY_TIME, sign);
        }
        throw call.mismatch();
    }

    private static boolean isTime(Type type) {
        return type == DATE || type == TIMESTAMP;
    }

    private static Binding move(Type time, Type interval, int sign) {
        if (interval == INTERVAL_DAY_TIME) {
            return sum(TIMESTAMP, interval, TIMESTAMP, sign);
        }
        return new Binding(List.of(time, interval), time, (arguments, size) -> {
            LongVector times = (LongVector) arguments[0];
            LongVector months = (LongVector) arguments[1];
            LongBuilder out = new LongBuilder(size);
            Moment moment = new Moment();
            for (int i = 0; i < size; i++) {
                if (times.isNull(i) || months.isNull(i)) {
                    out.addNull();
                } else if (time == DATE) {
                    out.add(Days.plusMonths(times.get(i), sign * months.get(i)));
                } else {
                    long day = Days.plusMonths(moment.read(times, i).epochDay(), sign * months.get(i));
                    Boxing.addNanos(out, day * Moment.SECONDS_PER_DAY + moment.secondOfDay(), moment.nanos());
                }
            }
            return out.build();
        });
    }

    /** The sum of operands that are held in the same unit. */
    private static Binding sum(Type a, Type b, Type result, int sign) {
        return new Binding(List.of(a, b), result, (arguments, size) -> {
            LongVector left = (LongVector) arguments[0];
            LongVector right =
                    sign > 0 ? (LongVector) arguments[1] : Signs.negate((LongVector) arguments[1], size, true);
            LongBuilder out = new LongBuilder(size);
            for (int i = 0; i < size; i++) {
                if (left.isNull(i) || right.isNull(i)) {
                    out.addNull();
                } else {
                    long low = left.get(i) + right.get(i);
                    out.addWide(
                            left.high(i) + right.high(i) + (Long.compareUnsigned(low, left.get(i)) < 0 ? 1 : 0), low);
                }
            }
            return out.build();
        });
    }
}
