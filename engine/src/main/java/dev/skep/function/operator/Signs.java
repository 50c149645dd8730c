package dev.skep.function.operator;

import static dev.skep.type.Primitive.DOUBLE;
import static dev.skep.type.Primitive.INT;

import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.type.Coercions;
import dev.skep.type.DecimalType;
import dev.skep.type.Type;
import dev.skep.vector.LongBuilder;
import dev.skep.vector.LongVector;
import java.util.List;

/** The functions of a number's sign. */
final class Signs {
    private Signs() {}

    @Scalar(
            name = "positive",
            usage = "+a, positive(a)",
            doc = "The number or interval itself.",
            example = "positive(-1)",
            gives = "-1")
    static Binding positive(Invocation call) {
        Type type = call.count() == 1 && call.type(0).isText() ? call.type(0) : signedType(call);
        return new Binding(List.of(type), type, (arguments, _) -> arguments[0]);
    }

    @Scalar(
            name = "negative",
            usage = "-a, negative(a)",
            doc = "The number or interval with the other sign.",
            example = "negative(1)",
            gives = "-1")
    static Binding negative(Invocation call) {
        Type type = signedType(call);
        if (type instanceof DecimalType || Coercions.isInterval(type)) {
            return new Binding(List.of(type), type, (arguments, size) -> negate((LongVector) arguments[0], size, true));
        }
        return call.overload(type).taking(List.of(type)).returning(type);
    }

    @Scalar(name = "negative")
    static byte negative(byte a) {
        return (byte) -a;
    }

    @Scalar(name = "negative")
    static short negative(short a) {
        return (short) -a;
    }

    @Scalar(name = "negative")
    static int negative(int a) {
        return -a;
    }

    @Scalar(name = "negative")
    static long negative(long a) {
        return -a;
    }

    @Scalar(name = "negative")
    static double negative(double a) {
        return -a;
    }

    @Scalar(name = "abs", usage = "abs(a)", doc = "The absolute value.", example = "abs(-1.5)", gives = "1.5")
    static Binding abs(Invocation call) {
        if (call.count() == 1 && call.type(0) instanceof DecimalType type) {
            return new Binding(
                    List.of(type), type, (arguments, size) -> negate((LongVector) arguments[0], size, false));
        }
        return call.overload();
    }

    @Scalar(name = "abs")
    static int abs(int a) {
        return Math.abs(a);
    }

    @Scalar(name = "abs")
    static long abs(long a) {
        return Math.abs(a);
    }

    @Scalar(name = "abs")
    static double abs(double a) {
        return Math.abs(a);
    }

    @Scalar(
            name = "sign",
            usage = "sign(a)",
            doc = "-1, 0 or 1: an INT for a DECIMAL, else a DOUBLE.",
            example = "sign(-3)",
            gives = "-1.0")
    static Binding sign(Invocation call) {
        if (call.count() != 1 || !(call.type(0) instanceof DecimalType)) {
            return call.overload();
        }
        return new Binding(call.types(), INT, (arguments, size) -> {
            LongVector decimals = (LongVector) arguments[0];
            long[] out = new long[size];
            for (int i = 0; i < size; i++) {
                out[i] = (decimals.high(i) | decimals.get(i)) == 0 ? 0 : decimals.high(i) >> 63 | 1;
            }
            return new LongVector(size, decimals.nulls(), out);
        });
    }

    @Scalar(name = "sign")
    static double sign(double a) {
        return a == 0 ? 0 : a > 0 ? 1 : -1;
    }

    /** Negates all values of up to 128 bits, or only those below zero. */
    static LongVector negate(LongVector values, int size, boolean all) {
        LongBuilder out = new LongBuilder(size);
        for (int i = 0; i < size; i++) {
            long high = values.high(i);
            long low = values.get(i);
            if (all || high < 0) {
                out.addWide(~high + (low == 0 ? 1 : 0), -low);
            } else {
                out.addWide(high, low);
            }
        }
        return out.build().with(size, values.nulls());
    }

    private static Type signedType(Invocation call) {
        call.requireCount(1, 1);
        Type type = call.type(0);
        if (!Coercions.isImplicit(type, DOUBLE) && !Coercions.isInterval(type)) {
            throw call.mismatch(0, "a number or an interval");
        }
        return type.isText() ? DOUBLE : type;
    }
}
