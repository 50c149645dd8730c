package dev.skep.function.time;

import static dev.skep.type.Primitive.BIGINT;
import static dev.skep.type.Primitive.STRING;
import static dev.skep.type.Primitive.TIMESTAMP;
import static dev.skep.type.Primitive.TIMESTAMP_LOCAL;
import static dev.skep.type.Primitive.VOID;

import dev.skep.function.Binding;
import dev.skep.function.FunctionContext;
import dev.skep.function.Invocation;
import dev.skep.function.Kernel;
import dev.skep.function.Memo;
import dev.skep.function.Moment;
import dev.skep.function.Scalar;
import dev.skep.function.Slice;
import dev.skep.function.Sql;
import dev.skep.function.cast.Zone;
import dev.skep.type.Coercions;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.BytesVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongBuilder;
import dev.skep.vector.LongVector;
import dev.skep.vector.text.Digits;
import dev.skep.vector.text.TimestampText;
import java.util.List;

/** Times as text by a pattern, and as seconds since 1970. Wall-clock times are in the session's zone. */
final class DateFormatting {
    private static final String DEFAULT_PATTERN = "yyyy-MM-dd HH:mm:ss";

    private DateFormatting() {}

    /** The second argument, compiled. */
    static final class Compiled extends Memo<DatePattern> {
        private final FunctionContext context;
        private final Slice standard = Slice.of(DEFAULT_PATTERN);

        Compiled(Invocation call) {
            super(call, 1);
            context = call.context();
        }

        @Override
        protected DatePattern compile(String pattern) {
            return DatePattern.of(pattern, context);
        }
    }

    @Scalar(
            name = "date_format",
            doc = "The time as a Java DateTimeFormatter pattern writes it; NULL if the pattern is malformed.",
            example = "date_format('2024-02-29', 'EEE, d MMM yyyy')",
            gives = "Thu, 29 Feb 2024")
    static Binding dateFormat(Invocation call) {
        call.requireText(1);
        if (call.count() == 2) {
            var _ = call.requireConstant(1);
        }
        return call.overload();
    }

    @Scalar(name = "date_format")
    static void dateFormat(Moment time, Slice pattern, Compiled compiled, Zone zone, BytesBuilder out) {
        DatePattern format = compiled.of(pattern);
        if (format.isValid()) {
            format.addFormatted(zone.toInstant(time.seconds()), time.nanos(), out);
        } else {
            out.addNull();
        }
    }

    @Scalar(
            name = "from_unixtime",
            usage = "from_unixtime(seconds[, pattern])",
            doc = "The time so many seconds after 1970 began in UTC, by default as yyyy-MM-dd HH:mm:ss.",
            example = "from_unixtime(1720000000, 'yyyy-MM')",
            gives = "2024-07")
    static Binding fromUnixTime(Invocation call) {
        call.requireText(1);
        return call.overload();
    }

    @Scalar(name = "from_unixtime")
    static void fromUnixTime(long seconds, Slice pattern, Compiled compiled, BytesBuilder out) {
        compiled.of(pattern).addFormatted(seconds, 0, out);
    }

    @Scalar(name = "from_unixtime")
    static void fromUnixTime(long seconds, Compiled compiled, BytesBuilder out) {
        fromUnixTime(seconds, compiled.standard, compiled, out);
    }

    @Scalar(
            name = {"unix_timestamp", "to_unix_timestamp"},
            usage = "unix_timestamp([time[, pattern]])",
            doc =
                    "The seconds from 1970 to the time, by default the statement's start; NULL for a string that does not match the pattern.",
            example = "unix_timestamp('1970-01-02 +0000', 'yyyy-MM-dd Z')",
            gives = "86400")
    static Binding unixTimestamp(Invocation call) {
        call.requireCount(0, 2);
        call.requireText(1);
        if (call.count() == 0) {
            return Binding.constant(List.of(), BIGINT, call.context().now().getEpochSecond());
        }
        if (Coercions.isDateOrTime(call.type(0))) {
            // A pattern has no bearing on what is not a string.
            List<Type> parameters = call.types();
            parameters.set(0, TIMESTAMP_LOCAL);
            return call.overload(TIMESTAMP_LOCAL).taking(parameters);
        }
        if (!call.type(0).isText() && call.type(0) != VOID) {
            throw call.mismatch(0, "a string, a date or a timestamp");
        }
        if (call.count() == 1 && !DatePattern.isLegacy(call.context())) {
            Kernel seconds = call.overload(TIMESTAMP).kernel();
            return new Binding(
                    List.of(STRING),
                    BIGINT,
                    (arguments, size) ->
                            seconds.apply(new FlatVector[] {timestamps((BytesVector) arguments[0])}, size));
        }
        return call.overload();
    }

    @Scalar(name = "unix_timestamp")
    static void unixTimestamp(Slice text, Slice pattern, Compiled compiled, LongBuilder out) {
        long seconds = compiled.of(pattern).parse(text);
        if (seconds == DatePattern.NO_MATCH) {
            out.addNull();
        } else {
            out.add(seconds);
        }
    }

    @Scalar(name = "unix_timestamp")
    static void unixTimestamp(Slice text, Compiled compiled, LongBuilder out) {
        unixTimestamp(text, compiled.standard, compiled, out);
    }

    @Scalar(name = "unix_timestamp")
    static long unixTimestamp(Moment time, Zone zone) {
        return zone.toInstant(time.seconds());
    }

    @Scalar(name = "unix_timestamp")
    static long unixTimestamp(@Sql(TIMESTAMP_LOCAL) Moment instant) {
        return instant.seconds();
    }

    @Scalar(
            name = "to_epoch_milli",
            usage = "to_epoch_milli(time)",
            doc = "The milliseconds from 1970 to an instant, or to a timestamp that is read as UTC.",
            example = "to_epoch_milli(TIMESTAMP '1970-01-01 00:00:01.5')",
            gives = "1500")
    static Binding toEpochMilli(Invocation call) {
        if (call.count() == 1 && (call.type(0).isText() || call.type(0) == Primitive.DATE)) {
            throw call.mismatch(0, "a timestamp");
        }
        return call.overload();
    }

    @Scalar(name = "to_epoch_milli")
    static long toEpochMilli(Moment time) {
        return time.seconds() * 1000 + time.nanos() / 1_000_000;
    }

    @Scalar(name = "to_epoch_milli")
    static long instantToEpochMilli(@Sql(TIMESTAMP_LOCAL) Moment instant) {
        return toEpochMilli(instant);
    }

    /** Unlike CAST, this needs both a date and a time. */
    private static LongVector timestamps(BytesVector texts) {
        LongBuilder out = new LongBuilder(texts.size());
        for (int row = 0; row < texts.size(); row++) {
            int from = Digits.trimStart(texts.data(), texts.start(row), texts.end(row));
            if (texts.isNull(row)
                    || !TimestampText.parse(
                            texts.data(), from, Digits.trimEnd(texts.data(), from, texts.end(row)), out)) {
                out.addNull();
            }
        }
        return out.build();
    }
}
