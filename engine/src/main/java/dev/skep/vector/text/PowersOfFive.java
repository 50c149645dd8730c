package dev.skep.vector.text;

import java.math.BigInteger;

/** Rounds decimals that are too long for one exact operation, by the method of Eisel and Lemire. */
final class PowersOfFive {
    private static final int MAX_POWER = 80;
    /** The leading 64 bits of each power, rounded down. */
    private static final long[] LEADING = new long[2 * MAX_POWER + 1];

    static {
        BigInteger power = BigInteger.ONE;
        for (int i = 0; i <= MAX_POWER; i++, power = power.multiply(BigInteger.valueOf(5))) {
            int bits = power.bitLength();
            LEADING[MAX_POWER - i] =
                    BigInteger.ONE.shiftLeft(bits + 63).divide(power).longValue();
            LEADING[MAX_POWER + i] = power.shiftLeft(64 - bits).longValue();
        }
    }

    private PowersOfFive() {}

    /** The double nearest to a positive mantissa times a power of ten, or NaN where 64 bits cannot tell. */
    static double nearestDouble(long mantissa, int power) {
        if (Math.abs(power) > MAX_POWER) {
            return Double.NaN;
        }
        int shift = Long.numberOfLeadingZeros(mantissa);
        long product = Math.unsignedMultiplyHigh(mantissa << shift, LEADING[MAX_POWER + power]);
        int topBit = (int) (product >>> 63);
        int dropped = 10 + topBit;
        long half = 1L << (dropped - 1);
        long rest = product & (2 * half - 1);
        // The true product is up to two units larger, which matters only next to a tie.
        if (rest >= half - 2 && rest <= half) {
            return Double.NaN;
        }
        long rounded = (product >>> dropped) + (rest > half ? 1 : 0);
        int floorLog2OfPower = (217706 * power) >> 16;
        return Math.scalb((double) rounded, floorLog2OfPower + 1 + dropped - shift);
    }
}
