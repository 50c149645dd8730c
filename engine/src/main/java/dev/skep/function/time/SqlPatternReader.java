package dev.skep.function.time;

import dev.skep.function.time.SqlPattern.Separators;
import dev.skep.function.time.SqlPattern.Slot;
import dev.skep.function.time.SqlPattern.Text;
import dev.skep.vector.text.Digits;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalField;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads timestamps by a SQL:2016 pattern. One thread uses it. */
final class SqlPatternReader {
    /** The sets of fields that name a day. */
    private static final List<Set<SqlField>> DATES = List.of(
            Set.of(SqlField.YEAR, SqlField.MONTH, SqlField.DAY_OF_MONTH),
            Set.of(SqlField.YEAR, SqlField.DAY_OF_YEAR),
            Set.of(SqlField.ISO_YEAR, SqlField.ISO_WEEK, SqlField.ISO_DAY));

    private static final int LARGEST_OFFSET = 15;

    private final SqlPattern pattern;
    private final int thisYear;
    private final Map<SqlField, Integer> values = new EnumMap<>(SqlField.class);
    private String text = "";
    private int at;

    SqlPatternReader(SqlPattern pattern, int thisYear) {
        this.pattern = pattern;
        this.thisYear = thisYear;
        check();
    }

    /** Null if the text does not match, or names no time. */
    @Nullable
    LocalDateTime read(String input) {
        text = input;
        at = 0;
        values.clear();
        for (SqlPattern.Part part : pattern.parts()) {
            boolean matched = switch (part) {
                case Separators(String separators) -> pattern.exact() ? skip(separators) : skipSeparators();
                case Text(String literal) -> skip(literal);
                case Slot slot -> field(slot);
            };
            if (!matched) {
                return null;
            }
        }
        try {
            return at < text.length() ? null : date().atTime(time());
        } catch (DateTimeException e) {
            return null;
        }
    }

    /** Fields that say the same in different ways share a key. */
    private static SqlField key(SqlField field) {
        return switch (field) {
            case ROUND_YEAR -> SqlField.YEAR;
            case MONTH_NAME -> SqlField.MONTH;
            case DAY_NAME -> SqlField.ISO_DAY;
            default -> field;
        };
    }

    private void check() {
        Set<SqlField> date = EnumSet.noneOf(SqlField.class);
        Set<SqlField> time = EnumSet.noneOf(SqlField.class);
        for (SqlField field : pattern.fields()) {
            if (!(field.temporal().isDateBased() ? date : time).add(key(field))) {
                throw SqlPattern.invalid(pattern.source(), "it has a field twice");
            }
        }
        if (!DATES.contains(date)) {
            throw SqlPattern.invalid(
                    pattern.source(),
                    "a day is read from year, month and day; from year and day of the year; or from ISO year, week and day");
        }
        boolean hasHour = time.contains(SqlField.HOUR) || time.contains(SqlField.CLOCK_HOUR);
        if ((time.contains(SqlField.HOUR) && time.contains(SqlField.CLOCK_HOUR))
                || (time.contains(SqlField.HALF_OF_DAY) && !time.contains(SqlField.CLOCK_HOUR))
                || (time.contains(SqlField.SECOND_OF_DAY)
                        && (hasHour || time.contains(SqlField.MINUTE) || time.contains(SqlField.SECOND)))) {
            throw SqlPattern.invalid(pattern.source(), "its fields for the time of day do not go together");
        }
    }

    private boolean skip(String expected) {
        boolean found = text.regionMatches(true, at, expected, 0, expected.length());
        at += found ? expected.length() : 0;
        return found;
    }

    private boolean skipSeparators() {
        int from = at;
        at = SqlPattern.separatorsEnd(text, at);
        return at > from;
    }

    private boolean field(Slot slot) {
        int value = switch (slot.field()) {
            case MONTH_NAME -> name(slot, 12);
            case DAY_NAME -> name(slot, 7);
            case HALF_OF_DAY -> skip("am") || skip("a.m.") ? 0 : skip("pm") || skip("p.m.") ? 1 : -1;
            default -> number(slot);
        };
        values.put(key(slot.field()), value);
        return value >= 0;
    }

    private int name(Slot slot, int count) {
        for (int value = 1; value <= count; value++) {
            String name = slot.field().nameOf(value);
            if (skip(name.substring(0, Math.min(name.length(), slot.width())))) {
                return value;
            }
        }
        return -1;
    }

    private int number(Slot slot) {
        if (slot.field() == SqlField.OFFSET_HOUR && !skip("+")) {
            skip("-");
        }
        int from = at;
        while (at < text.length() && at - from < slot.width() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        int digits = at - from;
        if (digits == 0
                || (pattern.exact() && !slot.unpadded() && digits < slot.width() && slot.field() != SqlField.ISO_DAY)) {
            return -1;
        }
        int value = Integer.parseInt(text, from, at, 10);
        return switch (slot.field()) {
            case YEAR, ISO_YEAR -> completeYear(value, digits);
            case ROUND_YEAR ->
                digits == 2
                        ? (thisYear + 50) / 100 * 100 + value - (value < 50 ? 0 : 100)
                        : completeYear(value, digits);
            case FRACTION -> value * (int) Digits.powerOfTen(9 - digits);
            case CLOCK_HOUR -> value >= 1 && value <= 12 ? value % 12 : -1;
            case OFFSET_HOUR -> value <= LARGEST_OFFSET ? value : -1;
            case OFFSET_MINUTE -> value < 60 ? value : -1;
            default -> value;
        };
    }

    /** The missing digits are this year's. */
    private int completeYear(int value, int digits) {
        return thisYear - thisYear % (int) Digits.powerOfTen(digits) + value;
    }

    private LocalDate date() {
        if (values.containsKey(SqlField.ISO_YEAR)) {
            LocalDate firstWeek = LocalDate.of(value(SqlField.ISO_YEAR), 1, 4);
            TemporalField week = IsoFields.WEEK_OF_WEEK_BASED_YEAR;
            return firstWeek
                    .with(week, firstWeek.range(week).checkValidValue(value(SqlField.ISO_WEEK), week))
                    .with(ChronoField.DAY_OF_WEEK, value(SqlField.ISO_DAY));
        }
        return values.containsKey(SqlField.DAY_OF_YEAR)
                ? LocalDate.ofYearDay(value(SqlField.YEAR), value(SqlField.DAY_OF_YEAR))
                : LocalDate.of(value(SqlField.YEAR), value(SqlField.MONTH), value(SqlField.DAY_OF_MONTH));
    }

    private LocalTime time() {
        int hour = value(SqlField.HOUR) + value(SqlField.CLOCK_HOUR) + 12 * value(SqlField.HALF_OF_DAY);
        LocalTime time = values.containsKey(SqlField.SECOND_OF_DAY)
                ? LocalTime.ofSecondOfDay(value(SqlField.SECOND_OF_DAY))
                : LocalTime.of(hour, value(SqlField.MINUTE), value(SqlField.SECOND));
        return time.withNano(value(SqlField.FRACTION));
    }

    private int value(SqlField field) {
        return values.getOrDefault(field, 0);
    }
}
