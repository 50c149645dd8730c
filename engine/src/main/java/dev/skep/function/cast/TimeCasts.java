package dev.skep.function.cast;

import static dev.skep.type.Primitive.BIGINT;
import static dev.skep.type.Primitive.BOOLEAN;
import static dev.skep.type.Primitive.DATE;
import static dev.skep.type.Primitive.DOUBLE;
import static dev.skep.type.Primitive.FLOAT;
import static dev.skep.type.Primitive.TIMESTAMP;
import static dev.skep.type.Primitive.TIMESTAMP_LOCAL;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.config.FunctionSettings;
import dev.skep.function.FunctionContext;
import dev.skep.function.Kernel;
import dev.skep.function.Moment;
import dev.skep.type.Coercions;
import dev.skep.type.DecimalType;
import dev.skep.type.Type;
import dev.skep.vector.Boxing;
import dev.skep.vector.LongVector;
import dev.skep.vector.text.ValueParser;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;

/** Conversions among dates and timestamps, and between them and numbers. */
final class TimeCasts {
    /** Held as nanoseconds, a timestamp is its seconds as a decimal of this type. */
    private static final DecimalType SECONDS = new DecimalType(25, 9);

    private static final long NANOS_PER_MILLI = 1_000_000;

    private TimeCasts() {}

    static Kernel kernel(Type from, Type to, FunctionContext context) {
        if (!Coercions.isDateOrTime(from)) {
            return fromNumber(from, context);
        }
        if (!Coercions.isDateOrTime(to)) {
            return toNumber(from, to);
        }
        if (from != TIMESTAMP && to != TIMESTAMP) {
            return Casts.chain(kernel(from, TIMESTAMP, context), kernel(TIMESTAMP, to, context));
        }
        if (from == DATE) {
            return RowCast.kernel((days, row, out) -> Boxing.addNanos(out, days.get(row) * Moment.SECONDS_PER_DAY, 0));
        }
        if (to == DATE) {
            return (arguments, size) -> days((LongVector) arguments[0], size);
        }
        Moment time = new Moment();
        Zone zone = new Zone(context.zone());
        return RowCast.kernel((times, row, out) -> {
            long seconds = time.read(times, row).seconds();
            Boxing.addNanos(out, to == TIMESTAMP ? zone.toLocal(seconds) : zone.toInstant(seconds), time.nanos());
        });
    }

    /** Reads a date or a timestamp. As in Hive, {@code HH:mm} and {@code HH:mm:ss} are times of the current day. */
    static ValueParser parser(Type type, FunctionContext context) {
        ValueParser parser = ValueParser.forCast(type, context.zone());
        return (data, from, to, out) -> {
            if (parser.parse(data, from, to, out)) {
                return true;
            }
            if ((to - from != 5 && to - from != 8) || data[from + 2] != ':') {
                return false;
            }
            try {
                LocalTime time = LocalTime.parse(new String(data, from, to - from, UTF_8));
                LocalDate today = LocalDate.ofInstant(context.now(), context.zone());
                Boxing.add(out, type, type == DATE ? today : today.atTime(time));
                return true;
            } catch (DateTimeException e) {
                return false;
            }
        };
    }

    private static LongVector days(LongVector times, int size) {
        long[] out = new long[size];
        for (int row = 0; row < size; row++) {
            out[row] = times.fitsLong(row)
                    ? Math.floorDiv(times.get(row), Moment.SECONDS_PER_DAY * Moment.NANOS_PER_SECOND)
                    : Math.floorDiv(Boxing.seconds(times, row), Moment.SECONDS_PER_DAY);
        }
        return new LongVector(size, times.nulls(), out);
    }

    private static Kernel fromNumber(Type from, FunctionContext context) {
        if (from == FLOAT || from == DOUBLE) {
            // Through a finer scale, as digits beyond nanoseconds are dropped, not rounded.
            DecimalType fine = new DecimalType(DecimalType.MAX_PRECISION, 22);
            return Casts.chain(NumberCasts.kernel(DOUBLE, fine), fromNumber(fine, context));
        }
        if (from instanceof DecimalType(var _, int scale)) {
            return RowCast.kernel((numbers, row, out) -> Decimals.add(
                    Decimals.get(numbers, row, scale).setScale(SECONDS.scale(), RoundingMode.DOWN), SECONDS, out));
        }
        long unit = context.settings().get(FunctionSettings.INTEGERS_ARE_SECONDS)
                ? Moment.NANOS_PER_SECOND
                : NANOS_PER_MILLI;
        return RowCast.kernel((counts, row, out) ->
                Decimals.addWide(Math.multiplyHigh(counts.get(row), unit), counts.get(row) * unit, SECONDS, out));
    }

    /** A timestamp is read as UTC, as by Hive's vectorized casts. A date has no number. */
    private static Kernel toNumber(Type from, Type to) {
        if (from == DATE || (from == TIMESTAMP_LOCAL && to != BOOLEAN)) {
            return Casts.nulls(to);
        }
        if (!to.isIntegral()) {
            return NumberCasts.kernel(SECONDS, to);
        }
        Kernel seconds = RowCast.kernel((times, row, out) -> out.add(Boxing.seconds(times, row)));
        return Casts.chain(seconds, NumberCasts.kernel(Coercions.asDecimal(BIGINT), to));
    }
}
