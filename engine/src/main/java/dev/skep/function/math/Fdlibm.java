package dev.skep.function.math;

import static java.lang.Double.doubleToRawLongBits;
import static java.lang.Double.longBitsToDouble;

/**
 * Logarithms, exponentials and arc tangents of whole arrays, with the bits that {@link StrictMath} gives, as Hive uses that class. Its
 * results are those of Sun's fdlibm, so each loop here rounds the same operations in the same order. But the work is cut
 * into short loops without branches, in which the compiler takes several values at once. The few arguments that fdlibm treats apart are
 * given to StrictMath afterwards.
 */
final class Fdlibm {
    static final long ONE = doubleToRawLongBits(1);
    private static final long FRACTION = (1L << 52) - 1;

    private static final double LN_2_HIGH = 0.6931471803691238;
    private static final double LN_2_LOW = 1.9082149292705877e-10;
    private static final double LOG2_OF_E = 1.4426950408889634;

    /** For each range of arguments: the a, b, c and d that reduce x to (a x - b) / (c + d x), and the angle at which that is 0. */
    private static final double[][] ARC_RANGES = {
        {1, 0, 1, 0, 0, 0},
        {2, 1, 2, 1, 0.4636476090008061, 2.2698777452961687e-17},
        {1, 1, 1, 1, 0.7853981633974483, 3.061616997868383e-17},
        {1, 1.5, 1, 1.5, 0.982793723247329, 1.3903311031230998e-17},
        {0, 1, 0, 1, 1.5707963267948966, 6.123233995736766e-17}
    };

    private Fdlibm() {}

    static double[] log(double[] x, int size) {
        double[] result = new double[size];
        double[] twos = new double[size];
        double[] far = new double[size];
        double[] series = new double[size];
        for (int i = 0; i < size; i++) {
            // x is 2^twos times 1 + f, which lies between the roots of one half and of two.
            long bits = doubleToRawLongBits(x[i]);
            long exponent = (bits + (0x95f64L << 32)) >>> 52;
            long fraction = (bits & FRACTION) >>> 32;
            twos[i] = (double) (exponent - 1023);
            far[i] = (double) (~((fraction - 0x6147a) | (0x6b851 - fraction)) >>> 63);
            result[i] = longBitsToDouble(bits - (exponent << 52) + ONE) - 1;
        }
        for (int i = 0; i < size; i++) {
            double s = result[i] / (2 + result[i]);
            double z = s * s;
            double w = z * z;
            double odd = cubic(w, 0.6666666666666735, 0.2857142874366239, 0.1818357216161805, 0.14798198605116586);
            double even = quadratic(w, 0.3999999999940942, 0.22222198432149784, 0.15313837699209373);
            series[i] = z * odd + w * even;
        }
        for (int i = 0; i < size; i++) {
            // Far from 1, f is replaced by a closer first term. Multiplying by 0 or 1 chooses without a branch.
            double f = result[i];
            double half = far[i] * 0.5 * f * f;
            double sum = f / (2 + f) * (half + (far[i] - 1) * f + series[i]) + twos[i] * LN_2_LOW;
            result[i] = twos[i] * LN_2_HIGH - (half - sum - f);
        }
        for (int i = 0; i < size; i++) {
            boolean almostPowerOfTwo = ((doubleToRawLongBits(x[i]) >>> 32) + 2 & 0xfffff) < 3;
            if (almostPowerOfTwo || !isPlain(x[i])) {
                result[i] = StrictMath.log(x[i]);
            }
        }
        return result;
    }

    static double[] log10(double[] x, int size) {
        double[] twos = new double[size];
        double[] rest = new double[size];
        for (int i = 0; i < size; i++) {
            long bits = doubleToRawLongBits(x[i]);
            long exponent = (bits >>> 52) + ((bits - ONE) >>> 63);
            twos[i] = (double) (exponent - 1023);
            rest[i] = longBitsToDouble(bits - (exponent << 52) + ONE);
        }
        double[] result = log(rest, size);
        for (int i = 0; i < size; i++) {
            result[i] = isPlain(x[i])
                    ? twos[i] * 3.694239077158931e-13 + 0.4342944819032518 * result[i] + twos[i] * 0.30102999566361177
                    : StrictMath.log10(x[i]);
        }
        return result;
    }

    static double[] exp(double[] x, int size) {
        double[] result = new double[size];
        double[] twos = new double[size];
        for (int i = 0; i < size; i++) {
            twos[i] = Math.rint(x[i] * LOG2_OF_E);
            result[i] = correction(x[i] - twos[i] * LN_2_HIGH - twos[i] * LN_2_LOW);
        }
        for (int i = 0; i < size; i++) {
            double high = x[i] - twos[i] * LN_2_HIGH;
            double low = twos[i] * LN_2_LOW;
            result[i] = 1 - ((low - (high - low) * result[i] / (2 - result[i])) - high);
        }
        for (int i = 0; i < size; i++) {
            boolean plain = Math.abs(x[i]) >= 0x1p-28 && isSurelyRounded(x[i] * LOG2_OF_E, twos[i]);
            result[i] = plain ? scale(result[i], twos[i]) : StrictMath.exp(x[i]);
        }
        return result;
    }

    static double[] atan(double[] x, int size) {
        double[] result = new double[size];
        double[] series = new double[size];
        int[] ranges = new int[size];
        for (int i = 0; i < size; i++) {
            double a = Math.abs(x[i]);
            ranges[i] = 4 - isBelow(a, 0.4375) - isBelow(a, 0.6875) - isBelow(a, 1.1875) - isBelow(a, 2.4375);
            double[] range = ARC_RANGES[ranges[i]];
            result[i] = (range[0] * a - range[1]) / (range[2] + range[3] * a);
        }
        for (int i = 0; i < size; i++) {
            double z = result[i] * result[i];
            double w = z * z;
            double upper = quadratic(w, 0.06661073137387531, 0.049768779946159324, 0.016285820115365782);
            series[i] = z * cubic(w, 0.3333333333333293, 0.14285714272503466, 0.09090887133436507, upper);
        }
        for (int i = 0; i < size; i++) {
            double w = result[i] * result[i] * (result[i] * result[i]);
            double upper = quadratic(w, -0.0769187620504483, -0.058335701337905735, -0.036531572744216916);
            series[i] += w * quadratic(w, -0.19999999999876483, -0.11111110405462356, upper);
        }
        for (int i = 0; i < size; i++) {
            double[] range = ARC_RANGES[ranges[i]];
            result[i] = Math.abs(x[i]) >= 0x1p-27 && Math.abs(x[i]) < 0x1p65
                    ? Math.copySign(range[4] - ((result[i] * series[i] - range[5]) - result[i]), x[i])
                    : StrictMath.atan(x[i]);
        }
        return result;
    }

    /** 1 or 0, for numbers that are not negative. */
    private static int isBelow(double value, double bound) {
        return (int) ((doubleToRawLongBits(value) - doubleToRawLongBits(bound)) >>> 63);
    }

    /** The c for which e to a small power x is 1 + x + x c / (2 - c). */
    static double correction(double x) {
        double z = x * x;
        double upper = quadratic(z, 6.613756321437934e-5, -1.6533902205465252e-6, 4.1381367970572385e-8);
        return x - z * quadratic(z, 0.16666666666666602, -0.0027777777777015593, upper);
    }

    /** By Horner's rule, so a longer polynomial is one whose last coefficient is the polynomial of its upper terms. */
    static double quadratic(double x, double c0, double c1, double c2) {
        return c0 + x * (c1 + x * c2);
    }

    static double cubic(double x, double c0, double c1, double c2, double c3) {
        return c0 + x * quadratic(x, c1, c2, c3);
    }

    static boolean isPlain(double x) {
        return x >= Double.MIN_NORMAL && x <= Double.MAX_VALUE;
    }

    /** Whether fdlibm, which rounds near a half in ways of its own, takes the same power of two, and a normal one. */
    static boolean isSurelyRounded(double exact, double twos) {
        return Math.abs(exact - twos) < 0.49999 && Math.abs(twos) < 1000;
    }

    /** The value times two to a whole power. */
    static double scale(double value, double twos) {
        return longBitsToDouble(doubleToRawLongBits(value) + ((long) twos << 52));
    }
}
