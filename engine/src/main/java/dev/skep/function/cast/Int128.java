package dev.skep.function.cast;

import dev.skep.vector.LongVector;

/** Arithmetic on integers of 128 bits that are held as two longs, and the tests of whether values stay within them. */
public final class Int128 {
    private Int128() {}

    /** The upper half of 128 bits times 64; the lower is {@code low * factor}. */
    public static long productHigh(long high, long low, long factor) {
        return (high + (low >>> 63)) * factor + Math.multiplyHigh(low, factor);
    }

    /** Whether 128 bits with this upper half, times the factor, are sure to stay within 127. */
    public static boolean productFits(long high, long factor) {
        return Long.numberOfLeadingZeros(high ^ high >> 63) + Long.numberOfLeadingZeros(factor ^ factor >> 63)
                >= Long.SIZE + 2;
    }

    /** The bits that the largest magnitude among narrow values needs. */
    public static int bits(long[] values, int size) {
        long all = 0;
        for (int i = 0; i < size; i++) {
            all |= values[i] ^ values[i] >> 63;
        }
        return Long.SIZE - Long.numberOfLeadingZeros(all);
    }

    /** An n such that no value, times the positive factor, is further from zero than 2^n. */
    public static int bits(LongVector values, int size, long factor) {
        int ofFactor = Long.SIZE - Long.numberOfLeadingZeros(factor - 1);
        if (!values.isWide()) {
            return bits(values.values(), size) + ofFactor;
        }
        long all = 0;
        for (int i = 0; i < size; i++) {
            all |= values.high(i) ^ values.high(i) >> 63;
        }
        return 2 * Long.SIZE - Long.numberOfLeadingZeros(all) + ofFactor;
    }

    /** Long division in base 2^32 (Knuth's algorithm D) of unsigned numbers, where {@code high < divisor < 2^63}. */
    static long divide(long high, long low, long divisor) {
        int shift = Long.numberOfLeadingZeros(divisor);
        long normal = divisor << shift;
        long rest = high << shift | low >>> -shift;
        long digits = low << shift;
        long quotient = 0;
        for (int step = 0; step < 2; step++) {
            long next = digits >>> 32;
            long guess = Long.divideUnsigned(rest, normal >>> 32);
            long left = rest - guess * (normal >>> 32);
            while (left >>> 32 == 0
                    && (guess >>> 32 != 0
                            || Long.compareUnsigned(guess * (normal & 0xFFFFFFFFL), left << 32 | next) > 0)) {
                guess--;
                left += normal >>> 32;
            }
            rest = (rest << 32 | next) - guess * normal;
            digits <<= 32;
            quotient = quotient << 32 | guess;
        }
        return quotient;
    }
}
