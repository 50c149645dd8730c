package dev.skep.format.delimited;

import dev.skep.format.row.Separators;
import dev.skep.type.DecimalType;
import dev.skep.vector.Bytes;
import dev.skep.vector.text.DateText;
import dev.skep.vector.text.DecimalText;
import dev.skep.vector.text.Digits;
import dev.skep.vector.text.IntegerText;
import dev.skep.vector.text.TimestampText;

/**
 * Loops that read a column of fields that are spelt in the usual way, a word at a time. Each writes the numbers of the
 * fields that it leaves to the general rules into {@code rest}, and returns how many they are.
 */
final class PlainFields {
    private static final long UNUSUAL = Long.MIN_VALUE;
    private static final int MAX_EXACT_DOUBLE_DIGITS = 15;

    private PlainFields() {}

    static int integers(byte[] data, int[] starts, int[] ends, int count, long max, long[] values, int[] rest) {
        int left = 0;
        for (int i = 0; i < count; i++) {
            int from = starts[i];
            int length = ends[i] - from;
            long value = isWord(data, from, length) ? IntegerText.parseShort(Bytes.word(data, from), length) : -1;
            if (value < 0 || value > max) {
                value = scaled(data, from, ends[i], 0);
                if (value == UNUSUAL || Math.abs(value) > max) {
                    rest[left++] = i;
                }
            }
            values[i] = value;
        }
        return left;
    }

    /** For a scale from 1 to 18. */
    static int decimals(byte[] data, int[] starts, int[] ends, int count, DecimalType type, long[] values, int[] rest) {
        long max = maxUnscaled(type);
        int scale = type.scale();
        long unit = Digits.powerOfTen(scale);
        int left = 0;
        for (int i = 0; i < count; i++) {
            int from = starts[i];
            int length = ends[i] - from;
            long value = -1;
            if (isWord(data, from, length)) {
                long word = Bytes.word(data, from);
                if (length > scale && (byte) (word >>> ((length - scale - 1) << 3)) == '.') {
                    value = DecimalText.parseShort(word, length, scale);
                } else if (scale <= 10) {
                    value = IntegerText.parseShort(word, length) * unit;
                }
            }
            if (value < 0 || value > max) {
                value = scaled(data, from, ends[i], scale);
                if (value == UNUSUAL || Math.abs(value) > max) {
                    rest[left++] = i;
                }
            }
            values[i] = value;
        }
        return left;
    }

    static long maxUnscaled(DecimalType type) {
        return Digits.powerOfTen(Math.min(type.precision(), DecimalType.MAX_LONG_PRECISION)) - 1;
    }

    static int doubles(byte[] data, int[] starts, int[] ends, int count, double[] values, int[] rest) {
        int left = 0;
        for (int i = 0; i < count; i++) {
            int to = ends[i];
            boolean negative = starts[i] < to && data[starts[i]] == '-';
            int from = negative ? starts[i] + 1 : starts[i];
            int point = Separators.indexOf(data, from, to, (byte) '.');
            int scale = Math.max(0, to - point - 1);
            long unscaled = to - from <= MAX_EXACT_DOUBLE_DIGITS ? unsigned(data, from, point, to, scale) : -1;
            if (unscaled < 0) {
                rest[left++] = i;
            } else {
                double value = (double) unscaled / (double) Digits.powerOfTen(scale);
                values[i] = negative ? -value : value;
            }
        }
        return left;
    }

    static int dates(byte[] data, int[] starts, int[] ends, int count, long[] values, int[] rest) {
        int left = 0;
        for (int i = 0; i < count; i++) {
            long days = ends[i] - starts[i] == 10 ? DateText.parseIso(data, starts[i]) : DateText.INVALID;
            if (days == DateText.INVALID) {
                rest[left++] = i;
            }
            values[i] = days;
        }
        return left;
    }

    static int timestamps(byte[] data, int[] starts, int[] ends, int count, long[] values, int[] rest) {
        int left = 0;
        for (int i = 0; i < count; i++) {
            values[i] = TimestampText.parseIso(data, starts[i], ends[i]);
            if (values[i] == DateText.INVALID) {
                rest[left++] = i;
            }
        }
        return left;
    }

    private static boolean isWord(byte[] data, int from, int length) {
        return length >= 1 && length <= 8 && from <= data.length - 8;
    }

    /** The unscaled value of a signed number of up to 18 digits that needs no rounding, or {@link #UNUSUAL}. */
    private static long scaled(byte[] data, int start, int to, int scale) {
        boolean negative = start < to && data[start] == '-';
        int from = negative ? start + 1 : start;
        int point = scale == 0 ? to : Separators.indexOf(data, from, to, (byte) '.');
        int fraction = Math.max(0, to - point - 1);
        boolean fits = fraction <= scale && point - from + scale <= DecimalType.MAX_LONG_PRECISION;
        long digits = fits ? unsigned(data, from, point, to, fraction) : -1;
        if (digits < 0) {
            return UNUSUAL;
        }
        return (negative ? -digits : digits) * Digits.powerOfTen(scale - fraction);
    }

    /** The digits before and after a point as one number, or a negative one. */
    private static long unsigned(byte[] data, int from, int point, int to, int fraction) {
        long whole = digits(data, from, point);
        long part = fraction == 0 ? 0 : digits(data, point + 1, to);
        return (whole | part) < 0 ? -1 : whole * Digits.powerOfTen(fraction) + part;
    }

    /** The value of 1 to 16 digits, or -1. */
    private static long digits(byte[] data, int from, int to) {
        int length = to - from;
        if (isWord(data, from, length)) {
            return IntegerText.parseShort(Bytes.word(data, from), length);
        }
        if (length <= 8 || length > 16) {
            return -1;
        }
        long high = IntegerText.parseShort(Bytes.word(data, from), length - 8);
        long low = IntegerText.parseShort(Bytes.word(data, to - 8), 8);
        return (high | low) < 0 ? -1 : high * 100_000_000 + low;
    }
}
