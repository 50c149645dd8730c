package dev.skep.function.time;

import dev.skep.function.time.SqlPattern.Separators;
import dev.skep.function.time.SqlPattern.Slot;
import dev.skep.function.time.SqlPattern.Text;
import dev.skep.vector.text.Digits;
import java.time.LocalDateTime;
import java.util.Locale;

/** Writes timestamps by a SQL:2016 pattern. */
final class SqlPatternWriter {
    private final SqlPattern pattern;

    SqlPatternWriter(SqlPattern pattern) {
        if (pattern.fields().contains(SqlField.OFFSET_HOUR) || pattern.fields().contains(SqlField.OFFSET_MINUTE)) {
            throw SqlPattern.invalid(pattern.source(), "dates and timestamps have no offset to write");
        }
        this.pattern = pattern;
    }

    String write(LocalDateTime time) {
        StringBuilder out = new StringBuilder();
        for (SqlPattern.Part part : pattern.parts()) {
            out.append(
                    switch (part) {
                        case Separators(String text) -> text;
                        case Text(String text) -> text;
                        case Slot slot -> field(slot, time.get(slot.field().temporal()));
                    });
        }
        return out.toString();
    }

    private static String field(Slot slot, int value) {
        return switch (slot.field()) {
            case MONTH_NAME, DAY_NAME -> name(slot, slot.field().nameOf(value));
            case HALF_OF_DAY -> {
                String text = (value == 0 ? "A" : "P") + (slot.width() == 2 ? "M" : ".M.");
                yield Character.isUpperCase(slot.written().charAt(0)) ? text : text.toLowerCase(Locale.ROOT);
            }
            case FRACTION -> fraction(slot, value);
            default -> {
                String digits = lastDigits(Math.abs(value), slot.width());
                yield slot.unpadded() ? Integer.toString(Integer.parseInt(digits)) : digits;
            }
        };
    }

    /** The first two letters of the field tell its case. */
    private static String name(Slot slot, String upperCase) {
        String cut = upperCase.substring(0, Math.min(upperCase.length(), slot.width()));
        int capitals = Character.isLowerCase(slot.written().charAt(0))
                ? 0
                : Character.isLowerCase(slot.written().charAt(1)) ? 1 : cut.length();
        String name = cut.substring(0, capitals) + cut.substring(capitals).toLowerCase(Locale.ROOT);
        return slot.unpadded() ? name : name + " ".repeat(slot.width() - name.length());
    }

    private static String fraction(Slot slot, int nanos) {
        String digits = lastDigits(nanos, 9);
        int end = slot.width();
        while (slot.written().length() == 2 && end > 1 && digits.charAt(end - 1) == '0') {
            end--;
        }
        return digits.substring(0, end);
    }

    private static String lastDigits(int value, int width) {
        long unit = Digits.powerOfTen(width);
        return Long.toString(unit + value % unit).substring(1);
    }
}
