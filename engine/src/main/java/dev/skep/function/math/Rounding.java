package dev.skep.function.math;

import static dev.skep.type.Primitive.BIGINT;
import static dev.skep.type.Primitive.DOUBLE;
import static dev.skep.type.Primitive.FLOAT;
import static dev.skep.type.Primitive.VOID;

import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Kernel;
import dev.skep.function.Scalar;
import dev.skep.function.cast.Decimals;
import dev.skep.function.cast.NumberCasts;
import dev.skep.type.Coercions;
import dev.skep.type.DecimalType;
import dev.skep.type.Layout;
import dev.skep.type.Type;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongBuilder;
import dev.skep.vector.LongVector;
import dev.skep.vector.Rows;
import dev.skep.vector.text.Digits;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;

/** Rounding. A decimal keeps only the places asked for; a double is rounded as it is printed, so 1.005 goes up. */
public final class Rounding {
    /** Rounding a double or a decimal at a place beyond these gives what these give. */
    private static final int FARTHEST_PLACE = 400;

    private Rounding() {}

    @Scalar(
            name = "round",
            usage = "round(a[, places])",
            doc = "The number rounded to the places, by default 0, with halves going away from zero.",
            example = "round(2.345, 2)",
            gives = "2.35")
    static Binding round(Invocation call) {
        return toPlaces(call, RoundingMode.HALF_UP);
    }

    @Scalar(
            name = "bround",
            usage = "bround(a[, places])",
            doc = "The number rounded to the places, by default 0, with halves going to the even neighbour.",
            example = "bround(2.345, 2)",
            gives = "2.34")
    static Binding bankersRound(Invocation call) {
        return toPlaces(call, RoundingMode.HALF_EVEN);
    }

    @Scalar(
            name = "floor",
            usage = "floor(a)",
            doc = "The largest integer that is not above a.",
            example = "floor(-1.5)",
            gives = "-2")
    static Binding floor(Invocation call) {
        return toInteger(call, RoundingMode.FLOOR);
    }

    @Scalar(name = "floor")
    static long floor(double a) {
        return (long) Math.floor(a);
    }

    @Scalar(
            name = {"ceil", "ceiling"},
            usage = "ceil(a)",
            doc = "The smallest integer that is not below a.",
            example = "ceil(1.2)",
            gives = "2")
    static Binding ceil(Invocation call) {
        return toInteger(call, RoundingMode.CEILING);
    }

    @Scalar(name = "ceil")
    static long ceil(double a) {
        return (long) Math.ceil(a);
    }

    /** Binds a call of a number and, perhaps, the places to keep. */
    public static Binding toPlaces(Invocation call, RoundingMode mode) {
        call.requireCount(1, 2);
        if (!Coercions.isImplicit(call.type(0), DOUBLE)) {
            throw call.mismatch(0, "a number");
        }
        if (call.count() == 2 && !Coercions.isImplicit(call.type(1), BIGINT)) {
            throw call.mismatch(1, "an integer");
        }
        Type type = call.type(0).isText() ? DOUBLE : call.type(0);
        List<Type> parameters = call.count() == 1 ? List.of(type) : List.of(type, call.type(1));
        if (type.layout() == Layout.DOUBLE) {
            return new Binding(parameters, type, (arguments, size) -> doubles(arguments, size, type == FLOAT, mode));
        }
        if (!(type instanceof DecimalType decimal)) {
            return new Binding(parameters, type, (arguments, size) -> integers(arguments, size, type, mode));
        }
        if (call.count() == 2 && mode != RoundingMode.DOWN) {
            call.requireConstant(1);
        }
        int places = call.constant(1) instanceof Long given ? Math.clamp(given, -FARTHEST_PLACE, FARTHEST_PLACE) : 0;
        DecimalType result = resultType(decimal, places, places < decimal.scale() && mode != RoundingMode.DOWN);
        boolean fixed = call.count() == 1 || (call.constant(1) != null && places >= 0);
        return new Binding(parameters, result, decimals(decimal.scale(), result, fixed, mode));
    }

    private static Binding toInteger(Invocation call, RoundingMode mode) {
        if (call.count() != 1 || !(call.type(0) instanceof DecimalType decimal)) {
            return call.overload();
        }
        DecimalType result = resultType(decimal, 0, true);
        return new Binding(call.types(), result, decimals(decimal.scale(), result, true, mode));
    }

    private static DecimalType resultType(DecimalType type, int places, boolean mayCarry) {
        int scale = Math.clamp(places, 0, DecimalType.MAX_PRECISION);
        int whole = type.precision() - type.scale() + (mayCarry ? 1 : 0);
        return new DecimalType(Math.clamp(whole + scale, 1, DecimalType.MAX_PRECISION), scale);
    }

    private static int places(FlatVector[] arguments, int row) {
        return arguments.length == 1
                ? 0
                : Math.clamp(((LongVector) arguments[1]).get(row), -FARTHEST_PLACE, FARTHEST_PLACE);
    }

    private static FlatVector doubles(FlatVector[] arguments, int size, boolean single, RoundingMode mode) {
        double[] values = ((DoubleVector) arguments[0]).values();
        double[] out = new double[size];
        for (int i = 0; i < size; i++) {
            double rounded = roundDouble(values[i], places(arguments, i), mode);
            out[i] = single ? (float) rounded : rounded;
        }
        return new DoubleVector(size, Rows.anyNull(arguments, size), out);
    }

    private static double roundDouble(double value, int places, RoundingMode mode) {
        if (places >= 0 && places < DecimalType.MAX_LONG_PRECISION) {
            double unit = (double) Digits.powerOfTen(places);
            if (mode == RoundingMode.DOWN) {
                // Cutting is rounding, half a unit nearer to zero.
                double cut = Decimals.scaleUnlessNearTie(value - Math.copySign(0.5 / unit, value), places);
                if (Math.abs(cut) >= 2) {
                    return cut / unit;
                }
            } else {
                double nearest = Decimals.scaleUnlessNearTie(value, places);
                if (!Double.isNaN(nearest)) {
                    return nearest / unit;
                }
                // A tie is what the double prints as exactly if it converts back to the double.
                double tie = Math.floor(value * unit) + 0.5;
                if (Math.abs(tie) < 1e13 && tie / unit == value) {
                    return (mode == RoundingMode.HALF_UP ? tie + Math.copySign(0.5, tie) : Math.rint(tie) + 0.0) / unit;
                }
            }
        }
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value).setScale(places, mode).doubleValue()
                : value;
    }

    private static FlatVector integers(FlatVector[] arguments, int size, Type type, RoundingMode mode) {
        long[] out = Arrays.copyOf(((LongVector) arguments[0]).values(), size);
        for (int i = 0; i < size; i++) {
            int places = places(arguments, i);
            if (places < 0) {
                out[i] = BigDecimal.valueOf(out[i]).setScale(places, mode).longValue();
            }
        }
        var rounded = new LongVector(size, Rows.anyNull(arguments, size), out);
        return type == VOID ? rounded : NumberCasts.wrap(rounded, size, type);
    }

    /** Where the places are {@code fixed} at the result's scale, rounding a long only drops digits and cannot overflow. */
    private static Kernel decimals(int scale, DecimalType result, boolean fixed, RoundingMode mode) {
        int dropped = scale - result.scale();
        return (arguments, size) -> {
            LongVector values = (LongVector) arguments[0];
            if (!fixed || dropped < 1 || dropped > DecimalType.MAX_LONG_PRECISION || values.isWide()) {
                return decimals(arguments, size, scale, result, mode);
            }
            long[] out = new long[size];
            for (int i = 0; i < size; i++) {
                out[i] = Decimals.dropDigits(values.get(i), dropped, mode);
            }
            return new LongVector(size, values.nulls(), out);
        };
    }

    private static FlatVector decimals(
            FlatVector[] arguments, int size, int scale, DecimalType result, RoundingMode mode) {
        LongVector values = (LongVector) arguments[0];
        boolean[] nulls = Rows.anyNull(arguments, size);
        LongBuilder out = new LongBuilder(size);
        for (int i = 0; i < size; i++) {
            int places = Math.min(places(arguments, i), result.scale());
            int dropped = scale - places;
            if (nulls != null && nulls[i]) {
                out.addNull();
            } else if (!values.fitsLong(i) || dropped > DecimalType.MAX_LONG_PRECISION) {
                Decimals.add(Decimals.get(values, i, scale).setScale(places, mode), result, out);
            } else if (dropped > 0) {
                Decimals.add(Decimals.dropDigits(values.get(i), dropped, mode), places, result, out);
            } else {
                Decimals.add(values.get(i), scale, result, out);
            }
        }
        return out.build();
    }
}
