package dev.skep.vector.text;

/** Decimal digits and blanks in byte strings. */
public final class Digits {
    private static final long[] POWERS_OF_TEN = new long[19];

    static {
        POWERS_OF_TEN[0] = 1;
        for (int i = 1; i < POWERS_OF_TEN.length; i++) {
            POWERS_OF_TEN[i] = 10 * POWERS_OF_TEN[i - 1];
        }
    }

    static final long ZEROS = 0x3030303030303030L;

    private Digits() {}

    /** For an exponent of at most 18. */
    public static long powerOfTen(int exponent) {
        return POWERS_OF_TEN[exponent];
    }

    static boolean isDigit(byte c) {
        return c >= '0' && c <= '9';
    }

    /** The position of the first byte that is not a digit, or {@code to}. */
    static int skip(byte[] data, int from, int to) {
        int at = from;
        while (at < to && isDigit(data[at])) {
            at++;
        }
        return at;
    }

    /** The value of at most 18 bytes that are known to be digits. */
    static long value(byte[] data, int from, int to) {
        long value = 0;
        for (int i = from; i < to; i++) {
            value = value * 10 + (data[i] - '0');
        }
        return value;
    }

    /** Whether each of the eight bytes is from 0 to 9. */
    static boolean areDigitValues(long word) {
        return ((word | (word + 0x7676767676767676L)) & 0x8080808080808080L) == 0;
    }

    /** The number that eight digit values make, the lowest byte being the most significant. */
    static long combine(long word) {
        long pairs = ((word * (1 + (10 << 8))) >>> 8) & 0x00FF00FF00FF00FFL;
        long quads = ((pairs * (1 + (100 << 16))) >>> 16) & 0x0000FFFF0000FFFFL;
        return (quads * (1 + (10000L << 32))) >>> 32;
    }

    /** The inverse of {@link #combine}, for a value below 10^8. */
    static long spread(long value) {
        long high = (value * 109951163) >>> 40;
        long quads = high | (value - high * 10000) << 32;
        long hundreds = ((quads * 10486) >>> 20) & 0x0000007F0000007FL;
        long pairs = hundreds | (quads - hundreds * 100) << 16;
        long tens = ((pairs * 103) >>> 10) & 0x000F000F000F000FL;
        return tens | (pairs - tens * 10) << 8;
    }

    /** Writes exactly {@code width} digits of a value that is not negative, and returns the position after them. */
    public static int printPadded(long value, int width, byte[] out, int at) {
        long rest = value;
        for (int i = at + width - 1; i >= at; i--) {
            out[i] = (byte) ('0' + rest % 10);
            rest /= 10;
        }
        return at + width;
    }

    /** Skips what {@link String#trim} would at the start. */
    public static int trimStart(byte[] data, int from, int to) {
        int at = from;
        while (at < to && (data[at] & 0xff) <= ' ') {
            at++;
        }
        return at;
    }

    /** Skips what {@link String#trim} would at the end. */
    public static int trimEnd(byte[] data, int from, int to) {
        int at = to;
        while (at > from && (data[at - 1] & 0xff) <= ' ') {
            at--;
        }
        return at;
    }
}
