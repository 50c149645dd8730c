package dev.skep.function.cast;

import static dev.skep.type.Primitive.BIGINT;
import static dev.skep.type.Primitive.BOOLEAN;
import static dev.skep.type.Primitive.DOUBLE;
import static dev.skep.type.Primitive.FLOAT;
import static dev.skep.type.Primitive.SMALLINT;
import static dev.skep.type.Primitive.TINYINT;

import dev.skep.function.Kernel;
import dev.skep.type.Coercions;
import dev.skep.type.DecimalType;
import dev.skep.type.Layout;
import dev.skep.type.Type;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.LongBuilder;
import dev.skep.vector.LongVector;
import dev.skep.vector.text.Digits;
import dev.skep.vector.text.IntegerText;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Conversions among truth values, integers, decimals and floating-point numbers. */
public final class NumberCasts {
    private static final long EXACT_IN_DOUBLE = 1L << 53;

    private NumberCasts() {}

    static Kernel kernel(Type from, Type to) {
        if (from.layout() == Layout.DOUBLE) {
            return fromFloating(from, to);
        }
        DecimalType source = from == BOOLEAN ? new DecimalType(1, 0) : Coercions.asDecimal(from);
        if (to instanceof DecimalType target) {
            return rescale(source, target);
        }
        if (to.layout() == Layout.DOUBLE) {
            return (arguments, size) -> toFloating((LongVector) arguments[0], size, source.scale(), to == FLOAT);
        }
        if (to == BOOLEAN) {
            return RowCast.kernel((values, row, out) -> out.add((values.get(row) | values.high(row)) != 0 ? 1 : 0));
        }
        if (from instanceof DecimalType) {
            long max = IntegerText.max(to);
            return RowCast.kernel((values, row, out) -> truncate(values, row, source.scale(), max, out));
        }
        if (from == BOOLEAN || Coercions.rank(from) < Coercions.rank(to)) {
            return Casts.UNCHANGED;
        }
        return (arguments, size) -> wrap((LongVector) arguments[0], size, to);
    }

    private static Kernel fromFloating(Type from, Type to) {
        if (to == DOUBLE) {
            return Casts.UNCHANGED;
        }
        if (to == FLOAT) {
            return (arguments, size) -> {
                double[] values = ((DoubleVector) arguments[0]).values();
                double[] out = new double[size];
                for (int i = 0; i < size; i++) {
                    out[i] = (float) values[i];
                }
                return new DoubleVector(size, arguments[0].nulls(), out);
            };
        }
        if (to instanceof DecimalType decimal) {
            return (arguments, size) -> toDecimal((DoubleVector) arguments[0], size, from == FLOAT, decimal);
        }
        return (arguments, size) -> {
            double[] values = ((DoubleVector) arguments[0]).values();
            long[] out = new long[size];
            for (int i = 0; i < size; i++) {
                out[i] = to == BIGINT ? (long) values[i] : to == BOOLEAN ? (values[i] != 0 ? 1 : 0) : (int) values[i];
            }
            LongVector integers = new LongVector(size, arguments[0].nulls(), out);
            return to == TINYINT || to == SMALLINT ? wrap(integers, size, to) : integers;
        };
    }

    /** Keeps as many low bits as an integer type has. */
    public static LongVector wrap(LongVector integers, int size, Type to) {
        int unused = Long.numberOfLeadingZeros(IntegerText.max(to)) - 1;
        long[] values = integers.values();
        long[] out = new long[size];
        for (int i = 0; i < size; i++) {
            out[i] = values[i] << unused >> unused;
        }
        return new LongVector(size, integers.nulls(), out);
    }

    private static void truncate(LongVector decimals, int row, int scale, long max, LongBuilder out) {
        long whole;
        if (decimals.fitsLong(row) && scale <= DecimalType.MAX_LONG_PRECISION) {
            whole = decimals.get(row) / Digits.powerOfTen(scale);
        } else {
            BigInteger big = Decimals.get(decimals, row, scale).toBigInteger();
            if (big.bitLength() >= Long.SIZE) {
                out.addNull();
                return;
            }
            whole = big.longValue();
        }
        if (whole > max || whole < ~max) {
            out.addNull();
        } else {
            out.add(whole);
        }
    }

    private static DoubleVector toFloating(LongVector numbers, int size, int scale, boolean single) {
        long[] values = numbers.values();
        double[] out = new double[size];
        // A quotient of two exact doubles is correctly rounded.
        boolean exactUnit = scale <= DecimalType.MAX_LONG_PRECISION;
        double unit = exactUnit ? (double) Digits.powerOfTen(scale) : 1;
        for (int i = 0; i < size; i++) {
            out[i] = (double) values[i] / unit;
        }
        if (numbers.isWide() || !exactUnit || (scale > 0 && Int128.bits(values, size) > 53)) {
            for (int i = 0; i < size; i++) {
                boolean exact =
                        exactUnit && numbers.fitsLong(i) && values[i] < EXACT_IN_DOUBLE && values[i] > -EXACT_IN_DOUBLE;
                out[i] = exact || numbers.isNull(i)
                        ? out[i]
                        : Decimals.get(numbers, i, scale).doubleValue();
            }
        }
        if (single) {
            for (int i = 0; i < size; i++) {
                out[i] = (float) out[i];
            }
        }
        return new DoubleVector(size, numbers.nulls(), out);
    }

    /** Rounds the digits that the number prints as, not its binary value: 1.005 becomes 1.01. */
    private static LongVector toDecimal(DoubleVector numbers, int size, boolean single, DecimalType type) {
        LongBuilder out = new LongBuilder(size);
        for (int row = 0; row < size; row++) {
            double value = numbers.get(row);
            if (numbers.isNull(row) || !Double.isFinite(value)) {
                out.addNull();
            } else if (single) {
                Decimals.add(new BigDecimal(Float.toString((float) value)), type, out);
            } else {
                double rounded = Decimals.scaleUnlessNearTie(value, type.scale());
                if (Double.isNaN(rounded)) {
                    Decimals.add(BigDecimal.valueOf(value), type, out);
                } else {
                    Decimals.add((long) rounded, type.scale(), type, out);
                }
            }
        }
        return out.build();
    }

    private static Kernel rescale(DecimalType from, DecimalType to) {
        int shift = to.scale() - from.scale();
        boolean alwaysFits = shift >= 0 && from.precision() + shift <= to.precision();
        if (alwaysFits && shift == 0) {
            return Casts.UNCHANGED;
        }
        Kernel checked = RowCast.kernel((values, row, out) -> Decimals.add(values, row, from.scale(), to, out));
        if (shift < 0 || shift > DecimalType.MAX_LONG_PRECISION) {
            return checked;
        }
        long factor = Digits.powerOfTen(shift);
        long largest = Digits.powerOfTen(Math.min(to.precision(), DecimalType.MAX_LONG_PRECISION)) - 1;
        int safeBits = Long.SIZE - 1 - Long.numberOfLeadingZeros(largest / factor);
        boolean needsCheck = !alwaysFits || to.precision() > DecimalType.MAX_LONG_PRECISION;
        return (arguments, size) -> {
            LongVector decimals = (LongVector) arguments[0];
            long[] values = decimals.values();
            if (decimals.isWide() || (needsCheck && Int128.bits(values, size) > safeBits)) {
                return checked.apply(arguments, size);
            }
            long[] out = new long[size];
            for (int i = 0; i < size; i++) {
                out[i] = values[i] * factor;
            }
            return new LongVector(size, decimals.nulls(), out);
        };
    }
}
