package dev.skep.function.math;

import static dev.skep.function.math.Fdlibm.ONE;
import static java.lang.Double.doubleToRawLongBits;
import static java.lang.Double.longBitsToDouble;

/**
 * Powers in the manner of {@link Fdlibm}, as two to the power of y times the logarithm of x. The compiler does not take
 * several values at once in a loop that looks at a double's bits, so such steps have loops of their own.
 */
final class FdlibmPower {
    private static final long HIGH_WORD = -1L << 32;

    /** Few enough values that all arrays stay in the nearest cache. */
    private static final int BLOCK = 256;

    /** The number being worked on is the sum of these two. */
    private final double[] high = new double[BLOCK];

    private final double[] low = new double[BLOCK];

    /** The whole power of two that is kept apart from that number. */
    private final double[] twos = new double[BLOCK];

    /** 1 where the fraction of x lies near 1.5, and 0 where it lies near 1. */
    private final double[] middle = new double[BLOCK];

    private final double[] ratio = new double[BLOCK];
    private final double[] series = new double[BLOCK];
    private final double[] head = new double[BLOCK];

    double[] pow(double[] x, double[] y, int size) {
        double[] result = new double[size];
        for (int from = 0; from < size; from += BLOCK) {
            int count = Math.min(BLOCK, size - from);
            reduce(x, from, count);
            sumSeries(count);
            toBaseTwo(count);
            multiply(y, from, count);
            exp2(count);
            for (int i = 0, at = from; i < count; i++, at++) {
                double power = Math.abs(y[at]);
                boolean shortcut = power == 0.5 || power == 1 || power == 2;
                boolean plain = !shortcut
                        && Fdlibm.isPlain(x[at])
                        && power < 0x1p31
                        && Fdlibm.isSurelyRounded(high[i] + low[i], twos[i]);
                result[at] = plain ? Fdlibm.scale(ratio[i], twos[i]) : StrictMath.pow(x[at], y[at]);
            }
        }
        return result;
    }

    /** x is 2^twos times a v near a centre c. Finds the ratio of v - c to v + c, and in {@code low} what its head lacks. */
    private void reduce(double[] x, int from, int count) {
        for (int i = 0; i < count; i++) {
            long bits = doubleToRawLongBits(x[from + i]);
            long exponent = (bits + (0x44986L << 32)) >>> 52;
            long reduced = bits - (exponent << 52) + ONE;
            long isMiddle = (ONE + (0x3988fL << 32) - 1 - reduced) >>> 63;
            twos[i] = (double) (exponent - 1023);
            middle[i] = (double) isMiddle;
            high[i] = longBitsToDouble(reduced);
            series[i] = longBitsToDouble(((reduced >>> 1 | 1L << 61) + (1L << 51) + (isMiddle << 50)) & HIGH_WORD);
        }
        for (int i = 0; i < count; i++) {
            double centre = 1 + 0.5 * middle[i];
            low[i] = 1 / (high[i] + centre);
            ratio[i] = (high[i] - centre) * low[i];
        }
        keepHeads(ratio, head, count);
        for (int i = 0; i < count; i++) {
            double centre = 1 + 0.5 * middle[i];
            double sumHead = series[i];
            low[i] *= (high[i] - centre - head[i] * sumHead) - head[i] * (high[i] - (sumHead - centre));
        }
    }

    /** Three halves of the natural logarithm of v / c. */
    private void sumSeries(int count) {
        for (int i = 0; i < count; i++) {
            double z = ratio[i] * ratio[i];
            double upper = Fdlibm.quadratic(z, 0.272728123808534, 0.23066074577556175, 0.20697501780033842);
            series[i] = z * z * Fdlibm.cubic(z, 0.5999999999999946, 0.4285714285785502, 0.33333332981837743, upper);
        }
        for (int i = 0; i < count; i++) {
            series[i] += low[i] * (head[i] + ratio[i]);
            high[i] = 3 + head[i] * head[i] + series[i];
        }
        keepHeads(high, high, count);
        for (int i = 0; i < count; i++) {
            low[i] = low[i] * high[i] + (series[i] - ((high[i] - 3) - head[i] * head[i])) * ratio[i];
            high[i] *= head[i];
            head[i] = high[i] + low[i];
        }
    }

    /** The logarithm of x to base 2, of which {@code high} is a head. */
    private void toBaseTwo(int count) {
        keepHeads(head, head, count);
        for (int i = 0; i < count; i++) {
            double tail = low[i] - (head[i] - high[i]);
            low[i] = -7.028461650952758e-9 * head[i] + tail * 0.9617966939259756 + middle[i] * 1.350039202129749e-8;
        }
        for (int i = 0; i < count; i++) {
            head[i] *= 0.9617967009544373;
            middle[i] *= 0.5849624872207642;
            high[i] = head[i] + low[i] + middle[i] + twos[i];
        }
        keepHeads(high, high, count);
        for (int i = 0; i < count; i++) {
            low[i] -= high[i] - twos[i] - middle[i] - head[i];
        }
    }

    private void multiply(double[] y, int from, int count) {
        System.arraycopy(y, from, ratio, 0, count);
        keepHeads(ratio, head, count);
        for (int i = 0; i < count; i++) {
            low[i] = (ratio[i] - head[i]) * high[i] + ratio[i] * low[i];
            high[i] *= head[i];
        }
    }

    /** Two to the power of the number goes into {@code ratio}, but for the whole part of the power. */
    private void exp2(int count) {
        for (int i = 0; i < count; i++) {
            twos[i] = Math.rint(low[i] + high[i]);
            head[i] = low[i] + (high[i] - twos[i]);
        }
        keepHeads(head, head, count);
        for (int i = 0; i < count; i++) {
            double major = head[i] * 0.6931471824645996;
            double minor =
                    (low[i] - (head[i] - (high[i] - twos[i]))) * 0.6931471805599453 + head[i] * -1.904654299957768e-9;
            ratio[i] = major + minor;
            head[i] = minor - (ratio[i] - major);
        }
        for (int i = 0; i < count; i++) {
            series[i] = Fdlibm.correction(ratio[i]);
        }
        for (int i = 0; i < count; i++) {
            double z = ratio[i];
            ratio[i] = 1 - (z * series[i] / (series[i] - 2) - (head[i] + z * head[i]) - z);
        }
    }

    /** A head is the first 21 bits of a value, so that the product of two heads is exact. */
    private static void keepHeads(double[] values, double[] heads, int count) {
        for (int i = 0; i < count; i++) {
            heads[i] = longBitsToDouble(doubleToRawLongBits(values[i]) & HIGH_WORD);
        }
    }
}
