package dev.skep.function.time;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.config.FunctionSettings;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.function.FunctionContext;
import dev.skep.function.Moment;
import dev.skep.function.Slice;
import dev.skep.function.cast.Zone;
import dev.skep.vector.BytesBuilder;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A pattern of {@link DateTimeFormatter}, which Hive 4 uses by default. */
final class JavaTimePattern implements DatePattern {
    private static final String DATE_LETTERS = "GuyYQqMLwWDdEecF";
    private static final int SLOTS = 4096;

    private final String pattern;

    /** A pattern of the date alone gives one text for a whole day, and tables hold few days, so those texts are kept. */
    private final boolean ofDateAlone;

    private final Zone offsets;
    private long[] days = {};
    private byte[] @Nullable [] texts = {};
    private final ZoneId zone;
    private final ResolverStyle style;
    private @Nullable DateTimeFormatter formatter;

    JavaTimePattern(String pattern, FunctionContext context) {
        this.pattern = pattern;
        zone = context.zone();
        offsets = new Zone(zone);
        ofDateAlone = hasDateLettersAlone(pattern);
        style = ResolverStyle.valueOf(
                context.settings().get(FunctionSettings.RESOLVER_STYLE).toUpperCase(Locale.ROOT));
    }

    private static boolean hasDateLettersAlone(String pattern) {
        for (int i = 0; i < pattern.length(); i++) {
            char c = pattern.charAt(i);
            if (Character.isLetter(c) && DATE_LETTERS.indexOf(c) < 0) {
                return false;
            }
        }
        return true;
    }

    Zone zone() {
        return offsets;
    }

    boolean isStrict() {
        return style == ResolverStyle.STRICT;
    }

    @Override
    public void addFormatted(long seconds, int nanos, BytesBuilder out) {
        if (!ofDateAlone || seconds >> 40 != seconds >> 63) {
            out.add(format(seconds, nanos));
            return;
        }
        if (days.length == 0) {
            days = new long[SLOTS];
            texts = new byte[SLOTS][];
        }
        long day = Math.floorDiv(offsets.toLocal(seconds), Moment.SECONDS_PER_DAY);
        int slot = (int) day & (SLOTS - 1);
        byte[] text = texts[slot];
        if (text == null || days[slot] != day) {
            text = format(seconds, nanos);
            texts[slot] = text;
            days[slot] = day;
        }
        out.add(text);
    }

    private byte[] format(long seconds, int nanos) {
        try {
            return formatter()
                    .format(Instant.ofEpochSecond(seconds, nanos).atZone(zone))
                    .getBytes(UTF_8);
        } catch (DateTimeException | IllegalArgumentException e) {
            throw new SkepException(
                    ErrorCode.INVALID_VALUE, "cannot write a time as '" + pattern + "': " + e.getMessage(), e);
        }
    }

    @Override
    public long parse(Slice text) {
        try {
            TemporalAccessor fields = formatter().parse(text.toString());
            LocalDate date = fields.query(TemporalQueries.localDate());
            if (date == null) {
                return NO_MATCH;
            }
            LocalTime time = fields.query(TemporalQueries.localTime());
            if (time == null) {
                // In Hive, a zone counts only beside a time of day.
                return date.atStartOfDay(zone).toEpochSecond();
            }
            return date.atTime(time)
                    .atZone(Objects.requireNonNullElse(fields.query(TemporalQueries.zone()), zone))
                    .toEpochSecond();
        } catch (DateTimeException | IllegalArgumentException e) {
            return NO_MATCH;
        }
    }

    @Override
    public boolean isValid() {
        try {
            formatter();
            return true;
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    private DateTimeFormatter formatter() {
        if (formatter == null) {
            formatter = new DateTimeFormatterBuilder()
                    .parseCaseInsensitive()
                    .appendPattern(pattern)
                    .toFormatter(Locale.US)
                    .withResolverStyle(style);
        }
        return formatter;
    }
}
