package dev.skep.function.operator;

import dev.skep.function.Binding;
import dev.skep.function.Kernel;
import dev.skep.function.cast.Decimals;
import dev.skep.function.cast.Int128;
import dev.skep.type.DecimalType;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongBuilder;
import dev.skep.vector.LongVector;
import dev.skep.vector.Rows;
import dev.skep.vector.text.Digits;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The arithmetic operators on decimals, with Hive's result types. A result that does not fit is NULL. */
final class DecimalArithmetic implements Kernel {
    /** The operations, each with its rule for the result's type. */
    enum Operation {
        ADD,
        SUBTRACT,
        MULTIPLY,
        DIVIDE,
        REMAINDER,
        MODULUS
    }

    private static final int LONG_DIGITS = DecimalType.MAX_LONG_PRECISION;
    private static final int LEAST_SCALE = 6;

    private final Operation operation;
    private final DecimalType left;
    private final DecimalType right;
    private final DecimalType result;

    /** The scale of the exact result; for a quotient, the result's. */
    private final int scale;

    /** What brings each operand to that scale; 0 if a long cannot. */
    private final long leftFactor;

    private final long rightFactor;

    /** What a dividend is multiplied by first, where it moves by more digits than one long holds. */
    private final long dividendFactor;

    private DecimalArithmetic(Operation operation, DecimalType left, DecimalType right) {
        this.operation = operation;
        this.left = left;
        this.right = right;
        result = resultType(operation, left, right);
        int dividendShift = result.scale() + right.scale() - left.scale();
        dividendFactor = factor(Math.max(dividendShift - LONG_DIGITS, 0));
        switch (operation) {
            case MULTIPLY -> {
                scale = left.scale() + right.scale();
                leftFactor = 1;
                rightFactor = 1;
            }
            case DIVIDE -> {
                scale = result.scale();
                leftFactor = factor(Math.min(dividendShift, LONG_DIGITS));
                rightFactor = 1;
            }
            default -> {
                scale = Math.max(left.scale(), right.scale());
                leftFactor = factor(scale - left.scale());
                rightFactor = factor(scale - right.scale());
            }
        }
    }

    static Binding bind(Operation operation, DecimalType left, DecimalType right) {
        DecimalArithmetic kernel = new DecimalArithmetic(operation, left, right);
        return new Binding(List.of(left, right), kernel.result, kernel);
    }

    private static long factor(int digits) {
        return digits >= 0 && digits <= LONG_DIGITS ? Digits.powerOfTen(digits) : 0;
    }

    private static DecimalType resultType(Operation operation, DecimalType a, DecimalType b) {
        int wholeA = a.precision() - a.scale();
        int wholeB = b.precision() - b.scale();
        int finer = Math.max(a.scale(), b.scale());
        return switch (operation) {
            case ADD, SUBTRACT -> capped(Math.max(wholeA, wholeB) + 1, finer);
            case MULTIPLY -> capped(wholeA + wholeB + 1, a.scale() + b.scale());
            case DIVIDE -> capped(wholeA + b.scale(), Math.max(LEAST_SCALE, a.scale() + b.precision() + 1));
            case REMAINDER -> capped(Math.min(wholeA, wholeB), finer);
            case MODULUS -> capped(Math.max(wholeA, wholeB), finer);
        };
    }

    /** Beyond 38 digits, the fraction gives way to the whole part, down to six digits. */
    private static DecimalType capped(int whole, int scale) {
        if (whole + scale <= DecimalType.MAX_PRECISION) {
            return new DecimalType(whole + scale, scale);
        }
        return new DecimalType(
                DecimalType.MAX_PRECISION, Math.max(DecimalType.MAX_PRECISION - whole, Math.min(scale, LEAST_SCALE)));
    }

    @Override
    public FlatVector apply(FlatVector[] arguments, int size) {
        LongVector a = (LongVector) arguments[0];
        LongVector b = (LongVector) arguments[1];
        boolean[] nulls = Rows.eitherNull(a.nulls(), b.nulls(), size);
        if (staysInLongs(a, b, size)) {
            long[] out = new long[size];
            if (operation == Operation.MULTIPLY) {
                multiply(a.values(), b.values(), out);
            } else {
                add(a.values(), leftFactor, b.values(), operation == Operation.ADD ? rightFactor : -rightFactor, out);
            }
            return new LongVector(size, nulls, out);
        }
        boolean scalable = leftFactor != 0 && rightFactor != 0;
        if (scalable && isLinear() && scale == result.scale()) {
            int bits = 1 + Math.max(Int128.bits(a, size, leftFactor), Int128.bits(b, size, rightFactor));
            if (Decimals.holds(result, bits)) {
                return addWide(a, b, nulls, size);
            }
        }
        if (operation == Operation.MULTIPLY
                && scale == result.scale()
                && !(a.isWide() && b.isWide())
                && Decimals.holds(result, Int128.bits(a, size, 1) + Int128.bits(b, size, 1))) {
            return a.isWide() ? multiplyWide(a, b.values(), nulls, size) : multiplyWide(b, a.values(), nulls, size);
        }
        LongBuilder out = new LongBuilder(size);
        for (int row = 0; row < size; row++) {
            if (nulls != null && nulls[row]) {
                out.addNull();
            } else if (!(scalable && addWithoutObjects(a, b, row, out))) {
                addExact(Decimals.get(a, row, left.scale()), Decimals.get(b, row, right.scale()), out);
            }
        }
        return out.build();
    }

    private boolean isLinear() {
        return operation == Operation.ADD || operation == Operation.SUBTRACT;
    }

    /** Sums or differences that are sure to fit the result's type. */
    private LongVector addWide(LongVector a, LongVector b, boolean @Nullable [] nulls, int size) {
        long factor = operation == Operation.ADD ? rightFactor : -rightFactor;
        long[] low = new long[size];
        long[] high = new long[size];
        long beyondLong = 0;
        for (int row = 0; row < size; row++) {
            long first = a.get(row) * leftFactor;
            low[row] = first + b.get(row) * factor;
            high[row] = Int128.productHigh(a.high(row), a.get(row), leftFactor)
                    + Int128.productHigh(b.high(row), b.get(row), factor)
                    + (Long.compareUnsigned(low[row], first) < 0 ? 1 : 0);
            beyondLong |= high[row] ^ low[row] >> 63;
        }
        return new LongVector(size, nulls, low, beyondLong == 0 ? null : high);
    }

    /** Products that are sure to fit the result's type. */
    private static LongVector multiplyWide(LongVector a, long[] b, boolean @Nullable [] nulls, int size) {
        long[] low = new long[size];
        long[] high = new long[size];
        long beyondLong = 0;
        for (int row = 0; row < size; row++) {
            low[row] = a.get(row) * b[row];
            high[row] = Int128.productHigh(a.high(row), a.get(row), b[row]);
            beyondLong |= high[row] ^ low[row] >> 63;
        }
        return new LongVector(size, nulls, low, beyondLong == 0 ? null : high);
    }

    /** Adds nothing, and answers false, where 128 bits are not enough. */
    private boolean addWithoutObjects(LongVector a, LongVector b, int row, LongBuilder out) {
        if (a.fitsLong(row) && b.fitsLong(row)) {
            return addNarrow(a.get(row), b.get(row), out);
        }
        if (operation == Operation.MULTIPLY && a.fitsLong(row)) {
            return addWithoutObjects(b, a, row, out);
        }
        long high = a.high(row);
        long low = a.get(row);
        long other = b.get(row);
        long factor = operation == Operation.MULTIPLY ? other : leftFactor;
        if (!b.fitsLong(row) || !Int128.productFits(high, factor)) {
            return false;
        }
        high = Int128.productHigh(high, low, factor);
        return operation == Operation.MULTIPLY
                ? addRescaled(high, low * factor, out)
                : operation == Operation.DIVIDE
                        && dividendFactor == 1
                        && other != 0
                        && Decimals.addQuotient(high, low * factor, other, result, out);
    }

    /** Whether no row of the batch needs rounding or more than a long, however wide the result's type is. */
    private boolean staysInLongs(LongVector a, LongVector b, int size) {
        boolean linear = isLinear();
        if (!(linear || operation == Operation.MULTIPLY)
                || scale != result.scale()
                || leftFactor == 0
                || rightFactor == 0
                || a.isWide()
                || b.isWide()) {
            return false;
        }
        if (result.precision() <= LONG_DIGITS) {
            return true;
        }
        int bitsA = Int128.bits(a.values(), size);
        int bitsB = Int128.bits(b.values(), size);
        return linear
                ? bitsA + 2 <= Long.numberOfLeadingZeros(leftFactor)
                        && bitsB + 2 <= Long.numberOfLeadingZeros(rightFactor)
                : bitsA + bitsB < Long.SIZE - 1;
    }

    private static void add(long[] a, long aFactor, long[] b, long bFactor, long[] out) {
        if (aFactor == 1 && bFactor == 1) {
            for (int i = 0; i < out.length; i++) {
                out[i] = a[i] + b[i];
            }
        } else if (aFactor == 1 && bFactor == -1) {
            for (int i = 0; i < out.length; i++) {
                out[i] = a[i] - b[i];
            }
        } else {
            for (int i = 0; i < out.length; i++) {
                out[i] = a[i] * aFactor + b[i] * bFactor;
            }
        }
    }

    private static void multiply(long[] a, long[] b, long[] out) {
        for (int i = 0; i < out.length; i++) {
            out[i] = a[i] * b[i];
        }
    }

    /** Works in 128 bits on operands that fit a long. Adds nothing, and answers false, where that is not enough. */
    private boolean addNarrow(long a, long b, LongBuilder out) {
        long aHigh = Math.multiplyHigh(a, leftFactor);
        long aLow = a * leftFactor;
        return switch (operation) {
            case ADD, SUBTRACT -> {
                long factor = operation == Operation.ADD ? rightFactor : -rightFactor;
                long low = aLow + b * factor;
                long carry = Long.compareUnsigned(low, aLow) < 0 ? 1 : 0;
                yield addRescaled(aHigh + Math.multiplyHigh(b, factor) + carry, low, out);
            }
            case MULTIPLY -> addRescaled(Math.multiplyHigh(a, b), a * b, out);
            case DIVIDE -> {
                long moved = a * dividendFactor;
                yield b != 0
                        && dividendFactor != 0
                        && Math.multiplyHigh(a, dividendFactor) == moved >> 63
                        && Decimals.addQuotient(
                                Math.multiplyHigh(moved, leftFactor), moved * leftFactor, b, result, out);
            }
            case REMAINDER, MODULUS -> {
                long divisor = b * rightFactor;
                boolean narrow = b != 0 && aHigh == aLow >> 63 && Math.multiplyHigh(b, rightFactor) == divisor >> 63;
                if (narrow) {
                    Decimals.add(
                            operation == Operation.REMAINDER ? aLow % divisor : Math.floorMod(aLow, divisor),
                            scale,
                            result,
                            out);
                }
                yield narrow;
            }
        };
    }

    private boolean addRescaled(long high, long low, LongBuilder out) {
        if (scale == result.scale()) {
            Decimals.addWide(high, low, result, out);
            return true;
        }
        long divisor = factor(scale - result.scale());
        return divisor != 0 && Decimals.addQuotient(high, low, divisor, result, out);
    }

    private void addExact(BigDecimal a, BigDecimal b, LongBuilder out) {
        BigDecimal value = switch (operation) {
            case ADD -> a.add(b);
            case SUBTRACT -> a.subtract(b);
            case MULTIPLY -> a.multiply(b);
            case DIVIDE -> b.signum() == 0 ? null : a.divide(b, scale, RoundingMode.HALF_UP);
            case REMAINDER -> b.signum() == 0 ? null : a.remainder(b);
            case MODULUS -> b.signum() == 0 ? null : a.remainder(b).add(b).remainder(b);
        };
        if (value == null) {
            out.addNull();
        } else {
            Decimals.add(value, result, out);
        }
    }
}
