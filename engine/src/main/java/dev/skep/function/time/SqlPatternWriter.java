package dev.skep.function.time;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.function.Moment;
import dev.skep.function.time.SqlPattern.Separators;
import dev.skep.function.time.SqlPattern.Slot;
import dev.skep.function.time.SqlPattern.Text;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.BytesVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.text.Digits;
import dev.skep.vector.text.IntegerText;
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

    BytesVector writeAll(LongVector times) {
        BytesBuilder out =
                new BytesBuilder(times.size(), times.size() * pattern.source().length());
        Moment moment = new Moment();
        for (int row = 0; row < times.size(); row++) {
            if (times.isNull(row)) {
                out.addNull();
                continue;
            }
            LocalDateTime time = moment.read(times, row).toLocalDateTime();
            for (int i = 0; i < pattern.parts().size(); i++) {
                switch (pattern.parts().get(i)) {
                    case Slot slot -> field(slot, time.get(slot.field().temporal()), out);
                    case Separators(String text) -> write(text, out);
                    case Text(String text) -> write(text, out);
                }
            }
            out.finish();
        }
        return out.build();
    }

    private static void field(Slot slot, int value, BytesBuilder out) {
        switch (slot.field()) {
            case MONTH_NAME, DAY_NAME -> write(name(slot, slot.field().nameOf(value)), out);
            case HALF_OF_DAY -> {
                String text = (value == 0 ? "A" : "P") + (slot.width() == 2 ? "M" : ".M.");
                write(Character.isUpperCase(slot.written().charAt(0)) ? text : text.toLowerCase(Locale.ROOT), out);
            }
            case FRACTION -> fraction(slot, value, out);
            default -> {
                if (slot.unpadded()) {
                    IntegerText.print(Math.abs(value) % Digits.powerOfTen(slot.width()), out);
                } else {
                    lastDigits(Math.abs(value), slot.width(), out);
                }
            }
        }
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

    /** FF without a width drops the zeros at the end. */
    private static void fraction(Slot slot, int nanos, BytesBuilder out) {
        int width = slot.width();
        while (slot.written().length() == 2 && width > 1 && nanos % Digits.powerOfTen(10 - width) == 0) {
            width--;
        }
        lastDigits(nanos / Digits.powerOfTen(9 - width), width, out);
    }

    private static void lastDigits(long value, int width, BytesBuilder out) {
        out.moveTo(Digits.printPadded(value, width, out.room(width), out.position()));
    }

    private static void write(String text, BytesBuilder out) {
        if (text.length() == 1 && text.charAt(0) < 0x80) {
            out.write(text.charAt(0));
        } else {
            byte[] bytes = text.getBytes(UTF_8);
            out.write(bytes, 0, bytes.length);
        }
    }
}
