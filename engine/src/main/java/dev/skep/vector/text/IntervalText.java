package dev.skep.vector.text;

import dev.skep.vector.Boxing;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.LongBuilder;

/** Intervals as text: {@code [-]y-m} and {@code [-]d h:m:s[.f]}. */
public final class IntervalText {
    private static final int SECONDS_PER_DAY = 86_400;
    private static final int NANOS_PER_SECOND = 1_000_000_000;

    private IntervalText() {}

    public static boolean parseYearMonth(byte[] data, int start, int end, LongBuilder out) {
        int from = Digits.trimStart(data, start, end);
        int to = Digits.trimEnd(data, from, end);
        int first = afterSign(data, from, to);
        int dash = leadingNumberEnd(data, first, to, '-');
        if (dash < 0 || dash + 1 == to || to - dash > 10 || Digits.skip(data, dash + 1, to) < to) {
            return false;
        }
        long month = Digits.value(data, dash + 1, to);
        long months = Digits.value(data, first, dash) * 12 + month;
        if (month > 11 || months > Integer.MAX_VALUE) {
            return false;
        }
        out.add(data[from] == '-' ? -months : months);
        return true;
    }

    public static boolean parseDayTime(byte[] data, int start, int end, LongBuilder out) {
        int from = Digits.trimStart(data, start, end);
        int to = Digits.trimEnd(data, from, end);
        int first = afterSign(data, from, to);
        int blank = leadingNumberEnd(data, first, to, ' ');
        long time = blank < 0 ? -1 : TimestampText.time(data, blank + 1, to);
        if (time < 0) {
            return false;
        }
        long seconds = Digits.value(data, first, blank) * SECONDS_PER_DAY + time / NANOS_PER_SECOND;
        int nanos = (int) (time % NANOS_PER_SECOND);
        if (data[from] != '-') {
            Boxing.addNanos(out, seconds, nanos);
        } else {
            Boxing.addNanos(out, nanos == 0 ? -seconds : ~seconds, nanos == 0 ? 0 : NANOS_PER_SECOND - nanos);
        }
        return true;
    }

    private static int afterSign(byte[] data, int from, int to) {
        return from < to && (data[from] == '-' || data[from] == '+') ? from + 1 : from;
    }

    /** The position of the separator after a count of years or days, or -1. */
    private static int leadingNumberEnd(byte[] data, int from, int to, char separator) {
        int end = Digits.skip(data, from, to);
        boolean found = end > from && end - from <= 10 && end < to && data[end] == separator;
        return found && Digits.value(data, from, end) <= Integer.MAX_VALUE ? end : -1;
    }

    public static void printYearMonth(long months, BytesBuilder out) {
        if (months < 0) {
            out.write('-');
        }
        IntegerText.print(Math.abs(months / 12), out);
        out.write('-');
        IntegerText.print(Math.abs(months % 12), out);
    }

    /** Writes an interval that is given as seconds, rounded down, and the nanoseconds after them. */
    public static void printDayTime(long seconds, int nanos, BytesBuilder out) {
        if (seconds < 0) {
            out.write('-');
            printDayTime(nanos == 0 ? -seconds : ~seconds, nanos == 0 ? 0 : NANOS_PER_SECOND - nanos, out);
            return;
        }
        IntegerText.print(seconds / SECONDS_PER_DAY, out);
        out.write(' ');
        byte[] text = out.room(IntegerText.ROOM);
        int at = TimestampText.printTime((int) (seconds % SECONDS_PER_DAY), text, out.position());
        text[at] = '.';
        out.moveTo(Digits.printPadded(nanos, 9, text, at + 1));
    }
}
