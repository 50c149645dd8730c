package dev.skep.vector.text;

import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.vector.Bytes;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.LongBuilder;

/** Integers as text. */
public final class IntegerText {
    /** The room that {@link #print(long, byte[], int)} needs. */
    public static final int ROOM = 32;

    private static final long EIGHT_DIGITS = 100_000_000;

    private IntegerText() {}

    /** The largest value of an integer type; the smallest is its complement. */
    public static long max(Type type) {
        return switch ((Primitive) type) {
            case TINYINT -> Byte.MAX_VALUE;
            case SMALLINT -> Short.MAX_VALUE;
            case INT -> Integer.MAX_VALUE;
            default -> Long.MAX_VALUE;
        };
    }

    /**
     * Adds the value of a sign, digits and a fraction, which is dropped, if it is from {@code ~max} to {@code max}.
     * Blanks are not allowed.
     */
    public static boolean parse(byte[] data, int from, int to, long max, LongBuilder out) {
        boolean negative = from < to && data[from] == '-';
        int first = negative || (from < to && data[from] == '+') ? from + 1 : from;
        int end = Digits.skip(data, first, to);
        if (end < to ? data[end] != '.' || to - first == 1 || Digits.skip(data, end + 1, to) < to : end == first) {
            return false;
        }
        // Counting downwards reaches Long.MIN_VALUE too.
        long limit = negative ? ~max : -max;
        long value = 0;
        for (int i = first; i < end; i++) {
            int digit = data[i] - '0';
            if (value < Long.MIN_VALUE / 10 || value * 10 < limit + digit) {
                return false;
            }
            value = value * 10 - digit;
        }
        out.add(negative ? value : -value);
        return true;
    }

    /** The value of one to eight bytes that start a word, or -1 unless they are all digits. */
    public static long parseShort(long word, int length) {
        long digits = (word ^ Digits.ZEROS) << (-length << 3);
        return Digits.areDigitValues(digits) ? Digits.combine(digits) : -1;
    }

    public static void print(long value, BytesBuilder out) {
        out.moveTo(print(value, out.room(ROOM), out.position()));
    }

    /** Returns the position after the value. Needs {@link #ROOM}, all of which it may overwrite. */
    public static int print(long value, byte[] out, int at) {
        return value >= 0 && value < EIGHT_DIGITS ? printShort(value, out, at) : printLong(value, out, at);
    }

    private static int printShort(long value, byte[] out, int at) {
        long digits = Digits.spread(value);
        int leadingZeros = Long.numberOfTrailingZeros(digits | 1L << 56) >>> 3;
        Bytes.putWord(out, at, (digits | Digits.ZEROS) >>> (leadingZeros << 3));
        return at + 8 - leadingZeros;
    }

    private static int printLong(long value, byte[] out, int from) {
        int at = from;
        if (value < 0) {
            out[at++] = '-';
        }
        long high = Math.abs(value / EIGHT_DIGITS);
        long low = Math.abs(value % EIGHT_DIGITS);
        if (high == 0) {
            return printShort(low, out, at);
        }
        at = print(high, out, at);
        Bytes.putWord(out, at, Digits.spread(low) | Digits.ZEROS);
        return at + 8;
    }
}
