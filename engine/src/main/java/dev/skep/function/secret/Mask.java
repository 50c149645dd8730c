package dev.skep.function.secret;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.function.Invocation;
import java.time.DateTimeException;
import java.time.LocalDate;

/** What one call replaces characters, digits and the fields of dates with. An option that is not constant is ignored. */
final class Mask {
    private static final int KEEP = -1;

    /** Chooses the characters or digits to mask. */
    interface Extent {
        boolean covers(int place, int length);
    }

    private final Extent extent;
    private final int upper;
    private final int lower;
    private final int digit;
    private final int other;
    private final int number;
    private final int day;
    private final int month;
    private final int year;

    /** The options begin with the argument {@code first}. */
    Mask(Invocation call, int first, Extent extent) {
        this.extent = extent;
        upper = character(call, first, 'X');
        lower = character(call, first + 1, 'x');
        digit = character(call, first + 2, 'n');
        other = character(call, first + 3, KEEP);
        number = within(number(call, first + 4, 1), 0, 9, 1);
        int givenDay = number(call, first + 5, 1);
        day = givenDay == KEEP ? KEEP : within(givenDay, 1, 31, 1);
        month = within(number(call, first + 6, 0), KEEP, 11, 0);
        year = number(call, first + 7, 0);
    }

    private static int within(int value, int least, int most, int otherwise) {
        return value >= least && value <= most ? value : otherwise;
    }

    private static int character(Invocation call, int index, int otherwise) {
        return switch (call.constant(index)) {
            case Long code -> code.intValue();
            case String text when !text.isEmpty() -> text.charAt(0);
            case null, default -> otherwise;
        };
    }

    static int number(Invocation call, int index, int otherwise) {
        return switch (call.constant(index)) {
            case Long value -> value.intValue();
            case String text when text.matches("[-+]?\\d{1,9}") -> Integer.parseInt(text);
            case String text when !text.isEmpty() -> throw call.mismatch(index, "a whole number");
            case null, default -> otherwise;
        };
    }

    String text(String text) {
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            int replacement = switch (Character.getType(characters[i])) {
                case Character.UPPERCASE_LETTER -> upper;
                case Character.LOWERCASE_LETTER -> lower;
                case Character.DECIMAL_DIGIT_NUMBER -> digit;
                default -> other;
            };
            if (replacement != KEEP && extent.covers(i, characters.length)) {
                characters[i] = (char) replacement;
            }
        }
        return new String(characters);
    }

    /** Wraps around if the masked digits are too large. */
    long integer(long value) {
        int length = 1;
        for (long rest = value / 10; rest != 0; rest /= 10) {
            length++;
        }
        long masked = 0;
        long rest = value;
        long unit = 1;
        for (int place = length - 1; place >= 0; place--, rest /= 10, unit *= 10) {
            masked += unit * (extent.covers(place, length) ? number : Math.abs(rest % 10));
        }
        return value < 0 ? -masked : masked;
    }

    long date(long days) {
        LocalDate date = LocalDate.ofEpochDay(days);
        int maskedYear = year == KEEP ? date.getYear() : year;
        int maskedMonth = month == KEEP ? date.getMonthValue() : month + 1;
        int maskedDay = day == KEEP ? date.getDayOfMonth() : day;
        try {
            return LocalDate.of(maskedYear, maskedMonth, maskedDay).toEpochDay();
        } catch (DateTimeException e) {
            throw new SkepException(ErrorCode.INVALID_VALUE, "the mask makes no date: " + e.getMessage(), e);
        }
    }
}
