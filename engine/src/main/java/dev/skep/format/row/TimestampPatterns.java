package dev.skep.format.row;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.vector.Boxing;
import dev.skep.vector.LongBuilder;
import dev.skep.vector.text.IntegerText;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The spellings of timestamps that a table's {@code timestamp.formats} adds to the usual one. */
public final class TimestampPatterns {
    private static final String EPOCH_MILLIS = "millis";

    private final List<DateTimeFormatter> patterns = new ArrayList<>();
    private boolean epochMillis;

    /** Takes patterns between commas; a backslash makes a comma part of its pattern. */
    public TimestampPatterns(String list) {
        for (String item : list.split("(?<!\\\\),", -1)) {
            String pattern = item.replace("\\,", ",").strip();
            if (pattern.equalsIgnoreCase(EPOCH_MILLIS)) {
                epochMillis = true;
            } else if (!pattern.isEmpty()) {
                patterns.add(compile(pattern));
            }
        }
    }

    private static DateTimeFormatter compile(String pattern) {
        if (pattern.equalsIgnoreCase("iso8601")) {
            return DateTimeFormatter.ISO_DATE_TIME;
        }
        if (pattern.equalsIgnoreCase("rfc1123")) {
            return DateTimeFormatter.RFC_1123_DATE_TIME;
        }
        try {
            return new DateTimeFormatterBuilder()
                    .parseCaseInsensitive()
                    .appendPattern(pattern)
                    .toFormatter(Locale.US);
        } catch (IllegalArgumentException e) {
            throw new SkepException(
                    ErrorCode.INVALID_SETTING,
                    "'timestamp.formats' holds a bad pattern, '" + pattern + "': " + e.getMessage());
        }
    }

    /** Adds the timestamp if one of the patterns reads the text. A time that names its offset is moved to UTC. */
    public boolean parse(byte[] data, int from, int to, LongBuilder out) {
        if (epochMillis && parseMillis(data, from, to, out)) {
            return true;
        }
        Instant time = parse(patterns, new String(data, from, to - from, UTF_8));
        if (time != null) {
            Boxing.addNanos(out, time.getEpochSecond(), time.getNano());
        }
        return time != null;
    }

    public List<DateTimeFormatter> patterns() {
        return patterns;
    }

    /** What the first pattern that fits reads, as a time in UTC. */
    public static @Nullable Instant parse(List<DateTimeFormatter> patterns, String text) {
        for (DateTimeFormatter pattern : patterns) {
            // Unlike parse, this finds a mismatch without the cost of an exception.
            ParsePosition position = new ParsePosition(0);
            TemporalAccessor fields = pattern.parseUnresolved(text, position);
            Instant time =
                    fields != null && position.getIndex() == text.length() ? resolve(pattern, text, fields) : null;
            if (time != null) {
                return time;
            }
        }
        return null;
    }

    private static boolean parseMillis(byte[] data, int from, int to, LongBuilder out) {
        LongBuilder number = new LongBuilder(1);
        if (!IntegerText.parse(data, from, to, Long.MAX_VALUE, number)) {
            return false;
        }
        long millis = number.build().get(0);
        Boxing.addNanos(out, Math.floorDiv(millis, 1000), Math.floorMod(millis, 1000) * 1_000_000);
        return true;
    }

    private static @Nullable Instant resolve(DateTimeFormatter pattern, String text, TemporalAccessor written) {
        try {
            TemporalAccessor fields = pattern.parse(text);
            LocalDateTime time = LocalDateTime.of(
                    get(fields, ChronoField.YEAR, 1970),
                    get(fields, ChronoField.MONTH_OF_YEAR, 1),
                    get(fields, ChronoField.DAY_OF_MONTH, 1),
                    get(fields, ChronoField.HOUR_OF_DAY, get(fields, ChronoField.HOUR_OF_AMPM, 0)),
                    get(fields, ChronoField.MINUTE_OF_HOUR, 0),
                    get(fields, ChronoField.SECOND_OF_MINUTE, 0));
            long seconds = fields.isSupported(ChronoField.INSTANT_SECONDS)
                    ? fields.getLong(ChronoField.INSTANT_SECONDS)
                    : time.toEpochSecond(ZoneOffset.UTC);
            // The JDK would take the 31st of a short month for its last day.
            boolean exists = get(written, ChronoField.DAY_OF_MONTH, 1)
                    <= time.toLocalDate().lengthOfMonth();
            return exists ? Instant.ofEpochSecond(seconds, get(fields, ChronoField.NANO_OF_SECOND, 0)) : null;
        } catch (DateTimeException e) {
            return null;
        }
    }

    private static int get(TemporalAccessor fields, ChronoField field, int otherwise) {
        return fields.isSupported(field) ? fields.get(field) : otherwise;
    }
}
