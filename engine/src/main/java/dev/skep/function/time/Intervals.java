package dev.skep.function.time;

import static dev.skep.type.Primitive.BIGINT;
import static dev.skep.type.Primitive.DOUBLE;
import static dev.skep.type.Primitive.INTERVAL_DAY_TIME;
import static dev.skep.type.Primitive.INTERVAL_YEAR_MONTH;
import static dev.skep.type.Primitive.STRING;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Moment;
import dev.skep.function.Scalar;
import dev.skep.function.cast.Casts;
import dev.skep.type.Coercions;
import dev.skep.type.Type;
import dev.skep.vector.BytesVector;
import dev.skep.vector.LongBuilder;
import dev.skep.vector.LongVector;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;

/** The functions that INTERVAL expressions stand for. */
final class Intervals {
    private static final Pattern WHOLE = Pattern.compile("[+-]?\\d{1,10}");
    private static final Pattern SECONDS = Pattern.compile("[+-]?\\d{1,15}(\\.\\d*)?(E-?\\d)?");

    private static final long LARGEST_COUNT = 10_000_000_000L;

    private Intervals() {}

    @Scalar(
            name = "interval_year_month",
            usage = "interval_year_month(text)",
            doc = "The interval that text of the form years-months spells.",
            example = "interval_year_month('1-6')",
            gives = "1-6")
    static Binding yearMonth(Invocation call) {
        return parsed(call, INTERVAL_YEAR_MONTH);
    }

    @Scalar(
            name = "interval_day_time",
            usage = "interval_day_time(text)",
            doc = "The interval that text of the form days hours:minutes:seconds spells.",
            example = "interval_day_time('1 2:03:04')",
            gives = "1 02:03:04.000000000")
    static Binding dayTime(Invocation call) {
        return parsed(call, INTERVAL_DAY_TIME);
    }

    @Scalar(
            name = "internal_interval",
            usage = "INTERVAL (count) unit",
            doc = "So many of a unit: YEAR, MONTH, DAY, HOUR, MINUTE or SECOND. Only seconds may have a fraction.",
            example = "INTERVAL (60 + 30) MINUTE",
            gives = "0 01:30:00.000000000")
    static Binding ofUnit(Invocation call) {
        call.requireCount(2, 2);
        String unit = String.valueOf(call.constant(0));
        Type count = call.type(1);
        if (!count.isText() && !Coercions.isImplicit(count, unit.equals("second") ? DOUBLE : BIGINT)) {
            throw SkepException.mismatch("an interval cannot count " + unit + "s in a value of type " + count);
        }
        Type result = unit.equals("year") || unit.equals("month") ? INTERVAL_YEAR_MONTH : INTERVAL_DAY_TIME;
        BigDecimal size = BigDecimal.valueOf(
                switch (unit) {
                    case "year" -> 12;
                    case "month" -> 1;
                    case "day" -> Moment.SECONDS_PER_DAY * Moment.NANOS_PER_SECOND;
                    case "hour" -> 3600 * Moment.NANOS_PER_SECOND;
                    case "minute" -> 60 * Moment.NANOS_PER_SECOND;
                    case "second" -> Moment.NANOS_PER_SECOND;
                    default -> throw call.mismatch(0, "the name of a unit");
                });
        if (count.isIntegral()) {
            return new Binding(
                    List.of(STRING, count),
                    result,
                    (arguments, rows) -> times((LongVector) arguments[1], size.longValue()));
        }
        return new Binding(List.of(STRING, STRING), result, (arguments, rows) -> {
            BytesVector counts = (BytesVector) arguments[1];
            LongBuilder out = new LongBuilder(rows);
            for (int row = 0; row < rows; row++) {
                if (counts.isNull(row)) {
                    out.addNull();
                } else {
                    out.add(count(counts.string(row), unit).multiply(size).toBigInteger());
                }
            }
            return out.build();
        });
    }

    private static LongVector times(LongVector counts, long size) {
        LongBuilder out = new LongBuilder(counts.size());
        for (int row = 0; row < counts.size(); row++) {
            long count = counts.get(row);
            if (counts.isNull(row)) {
                out.addNull();
            } else if (count > -LARGEST_COUNT && count < LARGEST_COUNT) {
                out.addWide(Math.multiplyHigh(count, size), count * size);
            } else {
                throw new SkepException(ErrorCode.INVALID_VALUE, count + " is too long for an interval");
            }
        }
        return out.build();
    }

    private static BigDecimal count(String text, String unit) {
        if (!(unit.equals("second") ? SECONDS : WHOLE).matcher(text.strip()).matches()) {
            throw new SkepException(ErrorCode.INVALID_VALUE, "'" + text + "' is not a number of " + unit + "s");
        }
        return new BigDecimal(text.strip());
    }

    private static Binding parsed(Invocation call, Type type) {
        call.requireCount(1, 1);
        if (!Casts.isAllowed(call.type(0), type)) {
            throw call.mismatch(0, "a string");
        }
        return new Binding(List.of(type), type, (arguments, _) -> arguments[0]);
    }
}
