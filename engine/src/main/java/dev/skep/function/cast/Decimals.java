package dev.skep.function.cast;

import dev.skep.type.DecimalType;
import dev.skep.vector.LongBuilder;
import dev.skep.vector.LongVector;
import dev.skep.vector.text.Digits;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Decimal values on their way into a vector: rounded half up, and NULL if they do not fit their type. */
public final class Decimals {
    private static final int LONG_DIGITS = DecimalType.MAX_LONG_PRECISION;
    private static final double BITS_PER_DIGIT = Math.log(10) / Math.log(2);
    private static final long[] POWER_HIGH = new long[DecimalType.MAX_PRECISION + 1];
    private static final long[] POWER_LOW = new long[DecimalType.MAX_PRECISION + 1];

    static {
        POWER_LOW[0] = 1;
        for (int i = 1; i < POWER_LOW.length; i++) {
            POWER_HIGH[i] = POWER_HIGH[i - 1] * 10 + Math.unsignedMultiplyHigh(POWER_LOW[i - 1], 10);
            POWER_LOW[i] = POWER_LOW[i - 1] * 10;
        }
    }

    private Decimals() {}

    public static BigDecimal get(LongVector decimals, int row, int scale) {
        return decimals.fitsLong(row)
                ? BigDecimal.valueOf(decimals.get(row), scale)
                : new BigDecimal(decimals.big(row), scale);
    }

    /** The value at the type's scale; null if it has too many digits. */
    public static @Nullable BigDecimal fit(BigDecimal value, DecimalType type) {
        BigDecimal rounded = value.setScale(type.scale(), RoundingMode.HALF_UP);
        return rounded.precision() <= type.precision() ? rounded : null;
    }

    public static void add(BigDecimal value, DecimalType type, LongBuilder out) {
        BigDecimal fitted = fit(value, type);
        if (fitted == null) {
            out.addNull();
        } else {
            out.add(fitted.unscaledValue());
        }
    }

    /** Adds {@code unscaled / 10^scale}. */
    public static void add(long unscaled, int scale, DecimalType type, LongBuilder out) {
        int shift = type.scale() - scale;
        if (Math.abs(shift) > LONG_DIGITS) {
            add(BigDecimal.valueOf(unscaled, scale), type, out);
        } else if (shift >= 0) {
            long factor = Digits.powerOfTen(shift);
            addWide(Math.multiplyHigh(unscaled, factor), unscaled * factor, type, out);
        } else {
            long rounded = dropDigits(unscaled, -shift, RoundingMode.HALF_UP);
            addWide(rounded >> 63, rounded, type, out);
        }
    }

    /** Adds a row's value, which has the given scale. */
    public static void add(LongVector decimals, int row, int scale, DecimalType type, LongBuilder out) {
        long high = decimals.high(row);
        long low = decimals.get(row);
        int shift = type.scale() - scale;
        long unit = Math.abs(shift) > LONG_DIGITS ? 0 : Digits.powerOfTen(Math.abs(shift));
        if (decimals.fitsLong(row)) {
            add(low, scale, type, out);
        } else if (unit != 0 && shift >= 0 && Int128.productFits(high, unit)) {
            addWide(Int128.productHigh(high, low, unit), low * unit, type, out);
        } else if (unit == 0 || shift >= 0 || !addQuotient(high, low, unit, type, out)) {
            add(get(decimals, row, scale), type, out);
        }
    }

    /** Adds 128 bits that are at the type's scale already. */
    public static void addWide(long high, long low, DecimalType type, LongBuilder out) {
        long magnitudeLow = high < 0 ? -low : low;
        long magnitudeHigh = high < 0 ? ~high + (low == 0 ? 1 : 0) : high;
        int order = Long.compareUnsigned(magnitudeHigh, POWER_HIGH[type.precision()]);
        if (order < 0 || (order == 0 && Long.compareUnsigned(magnitudeLow, POWER_LOW[type.precision()]) < 0)) {
            out.addWide(high, low);
        } else {
            out.addNull();
        }
    }

    /** Adds 128 bits divided by 64, rounded half up. Adds nothing, and answers false, for the least long. */
    public static boolean addQuotient(long high, long low, long divisor, DecimalType type, LongBuilder out) {
        if (divisor == Long.MIN_VALUE) {
            return false;
        }
        long unit = Math.abs(divisor);
        long topLow = high < 0 ? -low : low;
        long topHigh = high < 0 ? ~high + (low == 0 ? 1 : 0) : high;
        long roundedLow = topLow + (unit >>> 1);
        topHigh += Long.compareUnsigned(roundedLow, topLow) < 0 ? 1 : 0;
        long quotientHigh = topHigh < unit ? 0 : topHigh / unit;
        long quotientLow = topHigh == 0
                ? Long.divideUnsigned(roundedLow, unit)
                : Int128.divide(topHigh - quotientHigh * unit, roundedLow, unit);
        if ((high ^ divisor) < 0) {
            addWide(~quotientHigh + (quotientLow == 0 ? 1 : 0), -quotientLow, type, out);
        } else {
            addWide(quotientHigh, quotientLow, type, out);
        }
        return true;
    }

    /** Whether the type holds every unscaled value up to 2^bits. */
    public static boolean holds(DecimalType type, int bits) {
        return bits < type.precision() * BITS_PER_DIGIT;
    }

    /** The value without its last 1 to 18 digits, rounded. */
    public static long dropDigits(long value, int digits, RoundingMode mode) {
        long unit = Digits.powerOfTen(digits);
        // Dividing by a constant compiles to a multiplication.
        long quotient =
                digits == 1 ? value / 10 : digits == 2 ? value / 100 : digits == 4 ? value / 10_000 : value / unit;
        long rest = Math.abs(value - quotient * unit);
        // Negative where the quotient moves away from zero; a branch on that could not be predicted.
        long away = switch (mode) {
            case HALF_UP -> unit - 2 * rest - 1;
            case HALF_EVEN -> unit - 2 * rest - (quotient & 1);
            case FLOOR -> -rest & value;
            case CEILING -> -rest & ~value;
            case DOWN -> 0;
            default -> throw new IllegalArgumentException(mode.toString());
        };
        return quotient + (away >> 63 & (value >> 63 | 1));
    }

    /**
     * The integer nearest to {@code value * 10^scale}; NaN if that is so large, or so near to a tie, that only exact
     * arithmetic can tell which way the value's printed digits round.
     */
    public static double scaleUnlessNearTie(double value, int scale) {
        if (scale < 0 || scale > LONG_DIGITS) {
            return Double.NaN;
        }
        double scaled = value * (double) Digits.powerOfTen(scale);
        double nearest = Math.rint(scaled);
        return Math.abs(scaled - nearest) < 0.5 - Math.abs(scaled) * 0x1p-50 ? nearest + 0.0 : Double.NaN;
    }
}
