package dev.skep.vector.text;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.skep.type.DecimalType;
import dev.skep.vector.Bytes;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.LongBuilder;
import dev.skep.vector.LongVector;
import java.math.BigDecimal;

/** Decimals of up to 38 digits as text. */
public final class DecimalText {
    /** The room that {@link #print(long, int, byte[], int)} needs. */
    public static final int ROOM = 64;

    private static final int MAX_EXPONENT = 99;

    private DecimalText() {}

    /** Adds a number in plain or scientific notation, rounded half up, if it fits the type. Blanks may surround it. */
    public static boolean parse(byte[] data, int start, int end, DecimalType type, LongBuilder out) {
        int from = Digits.trimStart(data, start, end);
        int to = Digits.trimEnd(data, from, end);
        boolean negative = from < to && data[from] == '-';
        int first = negative || (from < to && data[from] == '+') ? from + 1 : from;
        int point = Digits.skip(data, first, to);
        boolean hasPoint = point < to && data[point] == '.';
        int last = hasPoint ? Digits.skip(data, point + 1, to) : point;
        int exponent = exponent(data, last, to);
        if (last - first == (hasPoint ? 1 : 0) || Math.abs(exponent) > MAX_EXPONENT) {
            return false;
        }
        long high = 0;
        long low = 0;
        int significant = 0;
        boolean allNines = true;
        int at = first;
        int kept = point - first + exponent + type.scale();
        for (int i = 0; i < kept; i++, at++) {
            at += at == point ? 1 : 0;
            int digit = at < last ? data[at] - '0' : 0;
            if (significant > 0 || digit > 0) {
                if (++significant > type.precision()) {
                    return false;
                }
                allNines &= digit == 9;
                long shifted = low * 10;
                high = high * 10 + Math.unsignedMultiplyHigh(low, 10);
                low = shifted + digit;
                high += Long.compareUnsigned(low, shifted) < 0 ? 1 : 0;
            }
        }
        at += at == point ? 1 : 0;
        if (kept >= 0 && at < last && data[at] >= '5') {
            if (allNines && significant == type.precision()) {
                return false;
            }
            high += ++low == 0 ? 1 : 0;
        }
        out.addWide(negative ? ~high + (low == 0 ? 1 : 0) : high, negative ? -low : low);
        return true;
    }

    /** The exponent that the bytes spell, zero if there are none, and above any limit if they are something else. */
    static int exponent(byte[] data, int from, int to) {
        if (from == to) {
            return 0;
        }
        int first = from + 1 < to && (data[from + 1] == '-' || data[from + 1] == '+') ? from + 2 : from + 1;
        if ((data[from] | 0x20) != 'e' || first == to || to - first > 9 || Digits.skip(data, first, to) < to) {
            return Integer.MAX_VALUE;
        }
        int value = (int) Digits.value(data, first, to);
        return data[from + 1] == '-' ? -value : value;
    }

    /**
     * The unscaled value of at most eight bytes that start a word and end in a point and {@code scale} digits, or -1 if
     * they are anything else. The scale is from 1 to 7, and less than the length.
     */
    public static long parseShort(long word, int length, int scale) {
        int pointShift = (7 - scale) << 3;
        long digits = (word ^ Digits.ZEROS) << (-length << 3) ^ (long) ('.' ^ '0') << pointShift;
        long whole = digits & ((1L << pointShift) - 1);
        boolean plain = Digits.areDigitValues(digits) && (digits >>> pointShift & 0xff) == 0;
        return plain ? Digits.combine((digits ^ whole) | whole << 8) : -1;
    }

    /** Writes all the digits of the scale. */
    public static void print(LongVector decimals, int row, int scale, BytesBuilder out) {
        if (decimals.fitsLong(row) && scale <= DecimalType.MAX_LONG_PRECISION) {
            out.moveTo(print(decimals.get(row), scale, out.room(ROOM), out.position()));
        } else {
            byte[] text =
                    new BigDecimal(decimals.big(row), scale).toPlainString().getBytes(US_ASCII);
            out.write(text, 0, text.length);
        }
    }

    /** Writes no zeros at the end of the fraction, and no point without a fraction. */
    public static void printTrimmed(LongVector decimals, int row, int scale, BytesBuilder out) {
        print(decimals, row, scale, out);
        if (scale > 0) {
            byte[] text = out.room(0);
            int end = out.position();
            while (text[end - 1] == '0') {
                end--;
            }
            out.moveTo(text[end - 1] == '.' ? end - 1 : end);
        }
    }

    /** Returns the position after the value, whose scale is at most 18. Needs {@link #ROOM}. */
    public static int print(long unscaled, int scale, byte[] out, int at) {
        if (scale == 0) {
            return IntegerText.print(unscaled, out, at);
        }
        if (unscaled < 0 || unscaled >= 100_000_000 || scale > 7) {
            return printLong(unscaled, scale, out, at);
        }
        long digits = Digits.spread(unscaled);
        int leadingZeros = Math.min(Long.numberOfTrailingZeros(digits) >>> 3, 7 - scale);
        long text = digits | Digits.ZEROS;
        int point = at + 8 - scale - leadingZeros;
        Bytes.putWord(out, at, text >>> (leadingZeros << 3));
        Bytes.putWord(out, point, text >>> (-scale << 3) << 8 | '.');
        return point + 1 + scale;
    }

    private static int printLong(long unscaled, int scale, byte[] out, int from) {
        long unit = Digits.powerOfTen(scale);
        out[from] = '-';
        int at = IntegerText.print(Math.abs(unscaled / unit), out, unscaled < 0 ? from + 1 : from);
        out[at] = '.';
        return Digits.printPadded(Math.abs(unscaled % unit), scale, out, at + 1);
    }
}
