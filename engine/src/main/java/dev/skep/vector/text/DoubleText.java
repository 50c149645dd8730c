package dev.skep.vector.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.skep.vector.Bytes;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.DoubleBuilder;

/** DOUBLE and FLOAT values as text, in Java's notation, which is Hive's. */
public final class DoubleText {
    private static final int MAX_EXACT_DOUBLE_POWER = 22;
    private static final int MAX_EXACT_FLOAT_POWER = 10;

    private DoubleText() {}

    /** Adds the nearest double, or the nearest float if {@code single}. Blanks may surround the number. */
    public static boolean parse(byte[] data, int start, int end, boolean single, DoubleBuilder out) {
        int from = Digits.trimStart(data, start, end);
        int to = Digits.trimEnd(data, from, end);
        boolean negative = from < to && data[from] == '-';
        int first = negative || (from < to && data[from] == '+') ? from + 1 : from;
        long mantissa = 0;
        int significant = 0;
        int point = -1;
        int at = first;
        for (; at < to; at++) {
            if (Digits.isDigit(data[at])) {
                mantissa = mantissa * 10 + (data[at] - '0');
                significant += significant > 0 || mantissa != 0 ? 1 : 0;
            } else if (data[at] == '.' && point < 0) {
                point = at;
            } else {
                break;
            }
        }
        int exponent = DecimalText.exponent(data, at, to);
        if (at - first == (point < 0 ? 0 : 1) || exponent == Integer.MAX_VALUE) {
            return mayBeUnusual(data, at, to) && parseAny(data, from, to, single, out);
        }
        int power = exponent - (point < 0 ? 0 : at - point - 1);
        double value = significant > 18 ? Double.NaN : single ? toFloat(mantissa, power) : toDouble(mantissa, power);
        if (Double.isNaN(value)) {
            return parseAny(data, from, to, single, out);
        }
        out.add(negative ? -value : value);
        return true;
    }

    /** The nearest double to {@code mantissa} times ten to the {@code power}, or NaN if that is hard to tell. */
    private static double toDouble(long mantissa, int power) {
        if (mantissa >= 1L << 53 || Math.abs(power) > MAX_EXACT_DOUBLE_POWER) {
            return mantissa == 0 ? 0 : PowersOfFive.nearestDouble(mantissa, power);
        }
        // Both operands are exact, so the one operation rounds correctly.
        return power < 0 ? mantissa / exactPower(-power) : mantissa * exactPower(power);
    }

    private static double toFloat(long mantissa, int power) {
        if (mantissa < 1 << 24 && Math.abs(power) <= MAX_EXACT_FLOAT_POWER) {
            float scale = (float) exactPower(Math.abs(power));
            return power < 0 ? (float) mantissa / scale : (float) mantissa * scale;
        }
        // Rounding twice goes wrong only from a double that lies midway between two floats.
        double wide = toDouble(mantissa, power);
        boolean midway = (Double.doubleToRawLongBits(wide) & 0x1FFFFFFF) == 0x10000000;
        return midway || wide < Float.MIN_NORMAL ? Double.NaN : (float) wide;
    }

    private static double exactPower(int exponent) {
        return exponent <= 18 ? (double) Digits.powerOfTen(exponent) : 1e18 * (double) Digits.powerOfTen(exponent - 18);
    }

    /** Spares the JDK's parser, and its exception, the text that cannot be NaN, Infinity, hexadecimal or suffixed. */
    private static boolean mayBeUnusual(byte[] data, int at, int to) {
        return at < to
                && switch (data[at]) {
                    case 'N' -> to - at == 3 && data[at + 1] == 'a';
                    case 'I' -> to - at == 8;
                    case 'x', 'X', 'e', 'E' -> at > 0 && (Digits.isDigit(data[at - 1]) || data[at - 1] == '.');
                    case 'd', 'D', 'f', 'F' -> to - at == 1;
                    default -> false;
                };
    }

    private static boolean parseAny(byte[] data, int from, int to, boolean single, DoubleBuilder out) {
        String text = new String(data, from, to - from, ISO_8859_1);
        try {
            out.add(single ? Float.parseFloat(text) : Double.parseDouble(text));
            return true;
        } catch (NumberFormatException e) {
            return false;
        }
    }

    /** Writes what {@link Double#toString} gives. */
    public static void print(double value, BytesBuilder out) {
        double size = Math.abs(value);
        // At most one decimal of 15 digits reads back as a given double, so if this one does, it is the shortest.
        long scaled = (long) Math.rint(value * 1e8);
        if (size >= 1e-3 && size < 1e7 && (double) scaled / 1e8 == value) {
            byte[] text = out.room(DecimalText.ROOM);
            text[out.position()] = '-';
            int point = IntegerText.print((long) size, text, out.position() + (value < 0 ? 1 : 0));
            long fraction = Digits.spread(Math.abs(scaled) % 100_000_000);
            text[point] = '.';
            Bytes.putWord(text, point + 1, fraction | Digits.ZEROS);
            out.moveTo(point + 9 - (Long.numberOfLeadingZeros(fraction | 1) >>> 3));
        } else {
            write(Double.toString(value), out);
        }
    }

    /** Writes what {@link Float#toString} gives. */
    public static void printFloat(float value, BytesBuilder out) {
        write(Float.toString(value), out);
    }

    private static void write(String text, BytesBuilder out) {
        out.write(text.getBytes(ISO_8859_1), 0, text.length());
    }
}
