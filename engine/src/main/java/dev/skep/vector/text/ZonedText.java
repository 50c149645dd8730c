package dev.skep.vector.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The grammar of times that may name a zone. They are rare, so the JDK reads them. */
final class ZonedText {
    private static final Pattern SHAPE = Pattern.compile(
            "(-?\\d{4})-(\\d\\d)-(\\d\\d)(?: (\\d\\d):(\\d\\d):(\\d\\d)(?:\\.(\\d{1,9})\\d*)?)? ?([A-Za-z+-]\\S*)?");
    private static final Pattern ONE_DIGIT_HOURS = Pattern.compile("([+-])(\\d:\\d\\d)$");

    private ZonedText() {}

    static @Nullable ZonedDateTime parse(byte[] data, int from, int to, ZoneId unlessNamed) {
        Matcher parts = SHAPE.matcher(new String(data, from, to - from, ISO_8859_1).trim());
        if (!parts.matches() || number(parts, 3) < 1 || number(parts, 3) > 31) {
            return null;
        }
        try {
            // As in Hive, a day past the month's end is its last, and 24:00:00 is the next midnight.
            LocalDate month = LocalDate.of(number(parts, 1), number(parts, 2), 1);
            LocalDate date = month.withDayOfMonth(Math.min(number(parts, 3), month.lengthOfMonth()));
            String fraction = requireNonNullElse(parts.group(7), "");
            int nanos = Integer.parseInt((fraction + "000000000").substring(0, 9));
            LocalDateTime time = number(parts, 4) == 24 && number(parts, 5) + number(parts, 6) + nanos == 0
                    ? date.plusDays(1).atStartOfDay()
                    : date.atTime(number(parts, 4), number(parts, 5), number(parts, 6), nanos);
            String zone = parts.group(8);
            return time.atZone(
                    zone == null
                            ? unlessNamed
                            : ZoneId.of(ONE_DIGIT_HOURS.matcher(zone).replaceFirst("$10$2"), ZoneId.SHORT_IDS));
        } catch (DateTimeException e) {
            return null;
        }
    }

    private static int number(Matcher parts, int group) {
        return Integer.parseInt(requireNonNullElse(parts.group(group), "0"));
    }
}
