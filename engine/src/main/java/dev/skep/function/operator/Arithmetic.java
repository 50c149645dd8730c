package dev.skep.function.operator;

import static dev.skep.type.Primitive.DOUBLE;
import static dev.skep.type.Primitive.VOID;

import dev.skep.config.FunctionSettings;
import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.function.operator.DecimalArithmetic.Operation;
import dev.skep.type.Coercions;
import dev.skep.type.DecimalType;
import dev.skep.type.Type;
import dev.skep.vector.DoubleBuilder;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.LongBuilder;
import dev.skep.vector.Rows;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The arithmetic operators. Integers wrap around, as in Java; dividing by zero gives NULL. */
final class Arithmetic {
    private Arithmetic() {}

    @Scalar(
            name = "+",
            usage = "a + b",
            doc =
                    "The sum of two numbers or intervals, or a date or timestamp moved by an interval or a number of days.",
            example = "1.5 + 2",
            gives = "3.5")
    static Binding plus(Invocation call) {
        return TimeArithmetic.appliesTo(call) ? TimeArithmetic.bind(call, 1) : binary(call, Operation.ADD);
    }

    @Scalar(name = "+")
    static byte plus(byte a, byte b) {
        return (byte) (a + b);
    }

    @Scalar(name = "+")
    static short plus(short a, short b) {
        return (short) (a + b);
    }

    @Scalar(name = "+")
    static int plus(int a, int b) {
        return a + b;
    }

    @Scalar(name = "+")
    static long plus(long a, long b) {
        return a + b;
    }

    @Scalar(name = "+")
    static float plus(float a, float b) {
        return a + b;
    }

    @Scalar(name = "+")
    static double plus(double a, double b) {
        return a + b;
    }

    @Scalar(
            name = "-",
            usage = "a - b",
            doc = "The difference of two numbers, intervals, dates or timestamps, or a date or timestamp moved back.",
            example = "DATE '2024-03-31' - INTERVAL '1' MONTH",
            gives = "2024-02-29")
    static Binding minus(Invocation call) {
        return TimeArithmetic.appliesTo(call) ? TimeArithmetic.bind(call, -1) : binary(call, Operation.SUBTRACT);
    }

    @Scalar(name = "-")
    static byte minus(byte a, byte b) {
        return (byte) (a - b);
    }

    @Scalar(name = "-")
    static short minus(short a, short b) {
        return (short) (a - b);
    }

    @Scalar(name = "-")
    static int minus(int a, int b) {
        return a - b;
    }

    @Scalar(name = "-")
    static long minus(long a, long b) {
        return a - b;
    }

    @Scalar(name = "-")
    static float minus(float a, float b) {
        return a - b;
    }

    @Scalar(name = "-")
    static double minus(double a, double b) {
        return a - b;
    }

    @Scalar(name = "*", usage = "a * b", doc = "The product.", example = "1.5 * 1.5", gives = "2.25")
    static Binding times(Invocation call) {
        return binary(call, Operation.MULTIPLY);
    }

    @Scalar(name = "*")
    static byte times(byte a, byte b) {
        return (byte) (a * b);
    }

    @Scalar(name = "*")
    static short times(short a, short b) {
        return (short) (a * b);
    }

    @Scalar(name = "*")
    static int times(int a, int b) {
        return a * b;
    }

    @Scalar(name = "*")
    static long times(long a, long b) {
        return a * b;
    }

    @Scalar(name = "*")
    static float times(float a, float b) {
        return a * b;
    }

    @Scalar(name = "*")
    static double times(double a, double b) {
        return a * b;
    }

    @Scalar(
            name = "/",
            usage = "a / b",
            doc = "The quotient, a DECIMAL if an operand is one and else a DOUBLE; NULL if b is 0.",
            example = "7 / 2",
            gives = "3.5")
    static Binding divide(Invocation call) {
        if (operandType(call) instanceof DecimalType) {
            return binary(call, Operation.DIVIDE);
        }
        if (call.type(0).isIntegral()
                && call.type(1).isIntegral()
                && List.of("0.13", "latest").contains(call.context().settings().get(FunctionSettings.COMPATIBILITY))) {
            return DecimalArithmetic.bind(Operation.DIVIDE, decimalOperand(call, 0), decimalOperand(call, 1));
        }
        return new Binding(List.of(DOUBLE, DOUBLE), DOUBLE, (arguments, size) -> {
            double[] a = ((DoubleVector) arguments[0]).values();
            double[] b = ((DoubleVector) arguments[1]).values();
            double[] out = new double[size];
            for (int i = 0; i < size; i++) {
                out[i] = a[i] / b[i];
            }
            boolean[] nulls = Rows.anyNull(arguments, size);
            return new DoubleVector(size, Rows.eitherNull(nulls, zeros(b, size), size), out);
        });
    }

    @Scalar(
            name = "div",
            usage = "a DIV b",
            doc = "The quotient of two integers, rounded toward zero; NULL if b is 0.",
            example = "7 DIV 2",
            gives = "3")
    static void div(long a, long b, LongBuilder out) {
        if (b == 0) {
            out.addNull();
        } else {
            out.add(a / b);
        }
    }

    @Scalar(
            name = {"%", "mod"},
            usage = "a % b",
            doc = "The remainder, which has the sign of a; NULL if b is 0.",
            example = "-7 % 3",
            gives = "-1")
    static Binding remainder(Invocation call) {
        return binary(call, Operation.REMAINDER);
    }

    @Scalar(name = "%")
    static void remainder(long a, long b, LongBuilder out) {
        if (b == 0) {
            out.addNull();
        } else {
            // Many processors divide 32 bits several times as fast as 64.
            out.add((a | b) >>> 31 == 0 ? (int) a % (int) b : a % b);
        }
    }

    @Scalar(name = "%")
    static void remainder(double a, double b, DoubleBuilder out) {
        if (b == 0) {
            out.addNull();
        } else {
            out.add(a % b);
        }
    }

    @Scalar(
            name = "pmod",
            usage = "pmod(a, b)",
            doc = "The remainder that has the sign of b; NULL if b is 0.",
            example = "pmod(-7, 3)",
            gives = "2")
    static Binding modulus(Invocation call) {
        return binary(call, Operation.MODULUS);
    }

    @Scalar(name = "pmod")
    static void modulus(long a, long b, LongBuilder out) {
        if (b == 0) {
            out.addNull();
        } else {
            out.add(Math.floorMod(a, b));
        }
    }

    @Scalar(name = "pmod", returns = "float")
    static void modulus(float a, float b, DoubleBuilder out) {
        if (b == 0) {
            out.addNull();
        } else {
            out.add((a % b + b) % b);
        }
    }

    @Scalar(name = "pmod")
    static void modulus(double a, double b, DoubleBuilder out) {
        if (b == 0) {
            out.addNull();
        } else {
            out.add((a % b + b) % b);
        }
    }

    private static Binding binary(Invocation call, Operation operation) {
        Type type = operandType(call);
        if (type instanceof DecimalType) {
            return DecimalArithmetic.bind(operation, decimalOperand(call, 0), decimalOperand(call, 1));
        }
        return call.overload(type, type).taking(List.of(type, type)).returning(type);
    }

    private static Type operandType(Invocation call) {
        call.requireCount(2, 2);
        Type a = call.type(0);
        Type b = call.type(1);
        if (!Coercions.isImplicit(a, DOUBLE) || !Coercions.isImplicit(b, DOUBLE)) {
            throw call.mismatch();
        }
        Type type = a.isText() || b.isText() ? DOUBLE : Coercions.numeric(a, b);
        return type instanceof DecimalType && (a == VOID || b == VOID) ? DOUBLE : type;
    }

    /** Hive gives an integer constant only the digits that it needs, which shortens a quotient's scale. */
    private static DecimalType decimalOperand(Invocation call, int index) {
        return call.constant(index) instanceof Long integer
                ? Coercions.asDecimal(integer)
                : Coercions.asDecimal(call.type(index));
    }

    private static boolean @Nullable [] zeros(double[] values, int size) {
        boolean[] zeros = null;
        for (int i = 0; i < size; i++) {
            if (values[i] == 0) {
                zeros = zeros == null ? new boolean[size] : zeros;
                zeros[i] = true;
            }
        }
        return zeros;
    }
}
