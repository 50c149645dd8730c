package dev.skep.function.time;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.function.Slice;
import dev.skep.vector.BytesBuilder;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.ZoneId;
import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** A pattern of {@link SimpleDateFormat}, which older versions of Hive use: lenient, and Julian before 1582. */
@SuppressWarnings("JavaUtilDate")
final class SimplePattern implements DatePattern {
    private final String pattern;
    private final @Nullable SimpleDateFormat format;

    SimplePattern(String pattern, ZoneId zone) {
        this.pattern = pattern;
        format = compile(pattern, zone);
    }

    private static @Nullable SimpleDateFormat compile(String pattern, ZoneId zone) {
        try {
            SimpleDateFormat format = new SimpleDateFormat(pattern, Locale.US);
            format.setTimeZone(TimeZone.getTimeZone(zone));
            return format;
        } catch (IllegalArgumentException e) {
            return null;
        }
    }

    @Override
    public void addFormatted(long seconds, int nanos, BytesBuilder out) {
        if (format == null) {
            throw new SkepException(ErrorCode.INVALID_VALUE, "'" + pattern + "' is not a date pattern");
        }
        out.add(format.format(new Date(seconds * 1000 + nanos / 1_000_000)));
    }

    @Override
    public long parse(Slice text) {
        Date parsed = format == null ? null : format.parse(text.toString(), new ParsePosition(0));
        return parsed == null ? NO_MATCH : Math.floorDiv(parsed.getTime(), 1000);
    }

    @Override
    public boolean isValid() {
        return format != null;
    }
}
