package dev.skep.format.csv;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.format.row.TableProperties;
import dev.skep.format.row.TimestampPatterns;
import dev.skep.type.DecimalType;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.vector.LongBuilder;
import dev.skep.vector.text.DateText;
import dev.skep.vector.text.TimestampText;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * One way in which the fields of a column may be meant.
 *
 * @param pattern of a date or a timestamp that is not spelt in Hive's way; otherwise empty
 */
record Reading(Type type, Numbers numbers, String pattern, Predicate<String> fits) {
    /** What a reading assumes about the points and commas of the whole file. */
    enum Numbers {
        ANY,
        POINT,
        POINT_GROUPED,
        COMMA
    }

    private static final List<String> DATES = List.of(
            "uuuu-M-d",
            "uuuu/M/d",
            "uuuu.M.d",
            "d.M.uuuu",
            "d/M/uuuu",
            "M/d/uuuu",
            "d-M-uuuu",
            "M-d-uuuu",
            "d-MMM-uuuu",
            "d MMM uuuu",
            "d MMMM uuuu",
            "MMM d uuuu",
            "MMM d, uuuu",
            "MMMM d, uuuu");
    private static final List<String> TIMES = List.of(" H:mm[:ss][.SSS]", " h:mm[:ss] a");

    /** The narrowest come first. A number with a zero in front is a code, and fits none. */
    static List<Reading> all(TableProperties given) {
        String whole = "[-+]?(0|[1-9]\\d{0,%d})";
        String grouped = "[-+]?(0|[1-9]\\d{0,15}|[1-9]\\d{0,2}(%s\\d{3}){1,5})";
        String exponent = "([eE][-+]?\\d{1,3})?";
        List<Reading> readings = new ArrayList<>(List.of(
                matching(Primitive.BOOLEAN, Numbers.ANY, "(?i)true|false"),
                matching(Primitive.BIGINT, Numbers.ANY, whole.formatted(17)),
                matching(new DecimalType(DecimalType.MAX_PRECISION, 0), Numbers.ANY, whole.formatted(37)),
                matching(
                        Primitive.DOUBLE,
                        Numbers.POINT,
                        "([-+]?(0|[1-9]\\d{0,15})(\\.\\d*)?|[-+]?\\.\\d+)" + exponent + "|NaN|-?Infinity"),
                matching(Primitive.BIGINT, Numbers.POINT_GROUPED, grouped.formatted(",")),
                matching(Primitive.DOUBLE, Numbers.POINT_GROUPED, grouped.formatted(",") + "(\\.\\d*)?"),
                matching(Primitive.BIGINT, Numbers.COMMA, grouped.formatted("\\.")),
                matching(Primitive.DOUBLE, Numbers.COMMA, grouped.formatted("\\.") + "(,\\d+)?" + exponent)));
        String dates = given.text(Spelling.DATE_FORMATS);
        String times = given.text(Spelling.TIMESTAMP_FORMATS);
        readings.add(new Reading(
                Primitive.DATE,
                Numbers.ANY,
                "",
                text -> text.length() == 10 && DateText.parseIso(text.getBytes(UTF_8), 0) != DateText.INVALID));
        readings.add(new Reading(
                Primitive.TIMESTAMP,
                Numbers.ANY,
                "",
                text -> TimestampText.parse(text.getBytes(ISO_8859_1), 0, text.length(), new LongBuilder(1))));
        for (String date : DATES) {
            if (dates == null) {
                readings.add(patterned(Primitive.DATE, date.replace(",", "\\,")));
            }
            for (String time : times == null ? TIMES : List.<String>of()) {
                readings.add(patterned(Primitive.TIMESTAMP, date.replace(",", "\\,") + time));
            }
        }
        if (dates != null) {
            readings.add(patterned(Primitive.DATE, dates));
        }
        readings.add(patterned(Primitive.TIMESTAMP, times == null ? "iso8601" : times));
        return readings;
    }

    private static Reading matching(Type type, Numbers numbers, String regex) {
        return new Reading(type, numbers, "", Pattern.compile(regex).asMatchPredicate());
    }

    private static Reading patterned(Type type, String pattern) {
        List<DateTimeFormatter> formats = new TimestampPatterns(pattern).patterns();
        return new Reading(
                type,
                Numbers.ANY,
                pattern,
                text -> text.length() >= 6 && TimestampPatterns.parse(formats, text) != null);
    }

    /** Whether the other reads the same text with day and month exchanged. */
    boolean mirrors(Reading other) {
        return !pattern.equals(other.pattern)
                && pattern.replaceFirst("^d(.)M(?!M)", "M$1d")
                        .equals(other.pattern.replaceFirst("^d(.)M(?!M)", "M$1d"));
    }
}
