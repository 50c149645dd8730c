package dev.skep.function.time;

import static dev.skep.type.Primitive.DATE;
import static dev.skep.type.Primitive.INTERVAL_DAY_TIME;
import static dev.skep.type.Primitive.TIMESTAMP;
import static dev.skep.type.Primitive.TIMESTAMP_LOCAL;
import static dev.skep.type.Primitive.VOID;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Kernel;
import dev.skep.function.Memo;
import dev.skep.function.Moment;
import dev.skep.function.Scalar;
import dev.skep.function.Slice;
import dev.skep.function.Sql;
import dev.skep.function.cast.Casts;
import dev.skep.function.cast.Int128;
import dev.skep.function.cast.RowCast;
import dev.skep.function.math.Rounding;
import dev.skep.type.Type;
import dev.skep.vector.Boxing;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.LongBuilder;
import dev.skep.vector.LongVector;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.LongUnaryOperator;

/** Rounding dates and timestamps down to the start of a period. */
final class Truncation {
    private Truncation() {}

    /** The months of the period that the second argument names; 0 if it names none. */
    static final class Unit extends Memo<Integer> {
        Unit(Invocation call) {
            super(call, 1);
        }

        @Override
        protected Integer compile(String unit) {
            return switch (unit) {
                case "MM", "MON", "MONTH" -> 1;
                case "Q", "QUARTER" -> 3;
                case "YY", "YYYY", "YEAR" -> 12;
                default -> 0;
            };
        }
    }

    @Scalar(
            name = "trunc",
            usage = "trunc(date, unit), trunc(number[, places])",
            doc =
                    "The first day of the date's month (MM, MON, MONTH), quarter (Q, QUARTER) or year (YY, YYYY, YEAR); or the number cut to the places.",
            example = "trunc('2024-08-15', 'Q')",
            gives = "2024-07-01")
    static Binding trunc(Invocation call) {
        call.requireCount(1, 2);
        if (call.type(0).isNumeric()) {
            return Rounding.toPlaces(call, RoundingMode.DOWN).withNullAsZero(1);
        }
        call.requireText(1);
        return call.overload();
    }

    @Scalar(name = "trunc")
    static void trunc(@Sql(DATE) long date, Slice unit, Unit compiled, BytesBuilder out) {
        int months = compiled.of(unit);
        if (months == 0) {
            out.addNull();
        } else {
            DateArithmetic.addDate(Days.firstOfPeriod(date, months), out);
        }
    }

    @Scalar(
            name = "floor_year",
            usage = "floor_year(time), floor(time TO YEAR)",
            doc = "The start of the timestamp's year.",
            example = "floor_year(TIMESTAMP '2024-08-15 13:14:15')",
            gives = "2024-01-01 00:00:00")
    static Binding floorYear(Invocation call) {
        return floorDate(call, day -> Days.firstOfPeriod(day, 12));
    }

    @Scalar(
            name = "floor_quarter",
            usage = "floor_quarter(time), floor(time TO QUARTER)",
            doc = "The start of the timestamp's quarter.",
            example = "floor_quarter(TIMESTAMP '2024-08-15 13:14:15')",
            gives = "2024-07-01 00:00:00")
    static Binding floorQuarter(Invocation call) {
        return floorDate(call, day -> Days.firstOfPeriod(day, 3));
    }

    @Scalar(
            name = "floor_month",
            usage = "floor_month(time), floor(time TO MONTH)",
            doc = "The start of the timestamp's month.",
            example = "floor_month(TIMESTAMP '2024-08-15 13:14:15')",
            gives = "2024-08-01 00:00:00")
    static Binding floorMonth(Invocation call) {
        return floorDate(call, day -> Days.firstOfPeriod(day, 1));
    }

    @Scalar(
            name = "floor_week",
            usage = "floor_week(time), floor(time TO WEEK)",
            doc = "The start of the Monday of the timestamp's week.",
            example = "floor_week(TIMESTAMP '2024-08-15 13:14:15')",
            gives = "2024-08-12 00:00:00")
    static Binding floorWeek(Invocation call) {
        return floorDate(call, day -> day - Days.weekday(day));
    }

    @Scalar(
            name = "floor_day",
            usage = "floor_day(time), floor(time TO DAY)",
            doc = "The start of the timestamp's day.",
            example = "floor_day(TIMESTAMP '2024-08-15 13:14:15')",
            gives = "2024-08-15 00:00:00")
    static Binding floorDay(Invocation call) {
        return floorEvenly(call, Moment.SECONDS_PER_DAY);
    }

    @Scalar(
            name = "floor_hour",
            usage = "floor_hour(time), floor(time TO HOUR)",
            doc = "The start of the timestamp's hour.",
            example = "floor_hour(TIMESTAMP '2024-08-15 13:14:15')",
            gives = "2024-08-15 13:00:00")
    static Binding floorHour(Invocation call) {
        return floorEvenly(call, 3600);
    }

    @Scalar(
            name = "floor_minute",
            usage = "floor_minute(time), floor(time TO MINUTE)",
            doc = "The start of the timestamp's minute.",
            example = "floor_minute(TIMESTAMP '2024-08-15 13:14:15')",
            gives = "2024-08-15 13:14:00")
    static Binding floorMinute(Invocation call) {
        return floorEvenly(call, 60);
    }

    @Scalar(
            name = "floor_second",
            usage = "floor_second(time), floor(time TO SECOND)",
            doc = "The timestamp without its fraction of a second.",
            example = "floor_second(TIMESTAMP '2024-08-15 13:14:15.9')",
            gives = "2024-08-15 13:14:15")
    static Binding floorSecond(Invocation call) {
        return floorEvenly(call, 1);
    }

    @Scalar(
            name = "tumbling_window",
            returns = "timestamp",
            usage = "tumbling_window(time, width[, origin])",
            doc =
                    "The start of the window that holds the time, where windows of the interval's width follow each other from the origin, by default 1970.",
            example = "tumbling_window(TIMESTAMP '2024-03-01 06:03:00', INTERVAL '5' MINUTE)",
            gives = "2024-03-01 06:00:00")
    static void tumblingWindow(Moment time, @Sql(INTERVAL_DAY_TIME) Moment width, Moment origin, LongBuilder out) {
        if (width.seconds() <= 0) {
            throw new SkepException(ErrorCode.INVALID_VALUE, "tumbling_window needs a width of at least a second");
        }
        Boxing.addNanos(out, time.seconds() - Math.floorMod(time.seconds() - origin.seconds(), width.seconds()), 0);
    }

    @Scalar(name = "tumbling_window", returns = "timestamp")
    static void tumblingWindow(Moment time, @Sql(INTERVAL_DAY_TIME) Moment width, LongBuilder out) {
        tumblingWindow(time, width, new Moment(), out);
    }

    private static Binding floorDate(Invocation call, LongUnaryOperator ofDay) {
        return floor(
                call,
                bySeconds(seconds ->
                        ofDay.applyAsLong(Math.floorDiv(seconds, Moment.SECONDS_PER_DAY)) * Moment.SECONDS_PER_DAY));
    }

    /** For periods that all last so many seconds. */
    private static Binding floorEvenly(Invocation call, long length) {
        Kernel anyYear = bySeconds(seconds -> seconds - Math.floorMod(seconds, length));
        long nanos = length * Moment.NANOS_PER_SECOND;
        return floor(call, (arguments, size) -> {
            LongVector times = (LongVector) arguments[0];
            if (!staysInLongs(times, size)) {
                return anyYear.apply(arguments, size);
            }
            long[] values = times.values();
            long[] out = new long[size];
            for (int i = 0; i < size; i++) {
                long rest = values[i] % nanos;
                out[i] = values[i] - rest - (rest >> 63 & nanos);
            }
            return new LongVector(size, times.nulls(), out);
        });
    }

    /** Near the ends of a long, the start of a period may lie beyond them. */
    private static boolean staysInLongs(LongVector times, int size) {
        return !times.isWide() && Int128.bits(times.values(), size) <= 62;
    }

    private static Binding floor(Invocation call, Kernel onClock) {
        call.requireCount(1, 1);
        Type type = call.type(0) == VOID ? TIMESTAMP : call.type(0);
        if (type != TIMESTAMP && type != TIMESTAMP_LOCAL) {
            throw call.mismatch(0, "a timestamp");
        }
        if (type == TIMESTAMP) {
            return new Binding(List.of(type), type, onClock);
        }
        Kernel toInstant = Casts.kernel(TIMESTAMP, type, call.context());
        return new Binding(List.of(TIMESTAMP), type, Casts.chain(onClock, toInstant));
    }

    private static Kernel bySeconds(LongUnaryOperator ofSeconds) {
        Kernel anyYear = RowCast.kernel(
                (times, row, out) -> Boxing.addNanos(out, ofSeconds.applyAsLong(Boxing.seconds(times, row)), 0));
        return (arguments, size) -> {
            LongVector times = (LongVector) arguments[0];
            if (!staysInLongs(times, size)) {
                return anyYear.apply(arguments, size);
            }
            long[] out = new long[size];
            for (int i = 0; i < size; i++) {
                out[i] = ofSeconds.applyAsLong(Math.floorDiv(times.get(i), Moment.NANOS_PER_SECOND))
                        * Moment.NANOS_PER_SECOND;
            }
            return new LongVector(size, times.nulls(), out);
        };
    }
}
