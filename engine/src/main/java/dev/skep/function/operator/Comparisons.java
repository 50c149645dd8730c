package dev.skep.function.operator;

import static dev.skep.type.Primitive.BOOLEAN;

import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Kernel;
import dev.skep.function.Scalar;
import dev.skep.type.MapType;
import dev.skep.type.Type;
import dev.skep.type.ValueOrder;
import dev.skep.vector.Boxing;
import dev.skep.vector.Bytes;
import dev.skep.vector.BytesVector;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.RowOrder;
import dev.skep.vector.Rows;
import java.util.List;
import java.util.Objects;

/** The comparison operators. The two zeros are equal, and NaN equals itself and is above every number. */
final class Comparisons {
    private Comparisons() {}

    @Scalar(
            name = {"=", "=="},
            usage = "a = b",
            doc = "Whether a equals b.",
            example = "1 = 1.0",
            gives = "true")
    static Binding equal(Invocation call) {
        Type type = ComparedType.of(call);
        return test(type, (arguments, size) -> result(arguments, equal(type, arguments[0], arguments[1], size, 0)));
    }

    @Scalar(
            name = {"<>", "!="},
            usage = "a <> b",
            doc = "Whether a differs from b.",
            example = "'a' <> 'A'",
            gives = "true")
    static Binding notEqual(Invocation call) {
        Type type = ComparedType.of(call);
        return test(type, (arguments, size) -> result(arguments, equal(type, arguments[0], arguments[1], size, 1)));
    }

    @Scalar(
            name = {"<=>", "is_not_distinct_from"},
            usage = "a <=> b",
            doc = "Whether a equals b or both are NULL; never NULL.",
            example = "NULL <=> NULL",
            gives = "true")
    static Binding same(Invocation call) {
        Type type = ComparedType.of(call);
        return test(type, (arguments, size) -> {
            FlatVector a = arguments[0];
            FlatVector b = arguments[1];
            long[] out = equal(type, a, b, size, 0);
            for (int i = 0; i < size; i++) {
                if (a.isNull(i) || b.isNull(i)) {
                    out[i] = a.isNull(i) == b.isNull(i) ? 1 : 0;
                }
            }
            return new LongVector(size, null, out);
        });
    }

    @Scalar(
            name = "<",
            usage = "a < b",
            doc = "Whether a is less than b. Strings compare by code point.",
            example = "'Z' < 'a'",
            gives = "true")
    static Binding less(Invocation call) {
        return order(call, 0, 0);
    }

    @Scalar(name = ">", usage = "a > b", doc = "Whether a is greater than b.", example = "'10' > 9", gives = "true")
    static Binding greater(Invocation call) {
        return order(call, 1, 0);
    }

    @Scalar(name = "<=", usage = "a <= b", doc = "Whether a is at most b.", example = "1 <= 1", gives = "true")
    static Binding atMost(Invocation call) {
        return order(call, 1, 1);
    }

    @Scalar(
            name = ">=",
            usage = "a >= b",
            doc = "Whether a is at least b.",
            example = "DATE '2024-01-01' >= '2024-02-01'",
            gives = "false")
    static Binding atLeast(Invocation call) {
        return order(call, 0, 1);
    }

    /** Every order is "less", with its operands swapped or its answer flipped. */
    private static Binding order(Invocation call, int first, long flip) {
        call.requirePrimitives();
        return test(
                ComparedType.of(call),
                (arguments, size) -> result(arguments, less(arguments[first], arguments[1 - first], size, flip)));
    }

    private static Binding test(Type operands, Kernel kernel) {
        return new Binding(List.of(operands, operands), BOOLEAN, kernel);
    }

    private static LongVector result(FlatVector[] arguments, long[] truths) {
        return new LongVector(truths.length, Rows.anyNull(arguments, truths.length), truths);
    }

    private static long[] equal(Type type, FlatVector a, FlatVector b, int size, long flip) {
        long[] out = new long[size];
        if (a instanceof LongVector x && b instanceof LongVector y && !x.isWide() && !y.isWide()) {
            equalLongs(x.values(), y.values(), flip, out);
        } else if (a instanceof DoubleVector x && b instanceof DoubleVector y) {
            equalDoubles(x.values(), y.values(), flip, out);
        } else if (a instanceof BytesVector x && b instanceof BytesVector y) {
            equalStrings(x, y, flip, out);
        } else {
            boolean hasMap = type.contains(MapType.class::isInstance);
            for (int i = 0; i < size; i++) {
                // Maps are equal whatever the order of their entries, which only the boxed values know.
                boolean equal = RowOrder.compare(a, i, b, i) == 0
                        || (hasMap && Objects.equals(Boxing.get(type, a, i), Boxing.get(type, b, i)));
                out[i] = (equal ? 1 : 0) ^ flip;
            }
        }
        return out;
    }

    private static long[] less(FlatVector a, FlatVector b, int size, long flip) {
        long[] out = new long[size];
        if (a instanceof LongVector x && b instanceof LongVector y && !x.isWide() && !y.isWide()) {
            lessLongs(x.values(), y.values(), flip, out);
        } else if (a instanceof DoubleVector x && b instanceof DoubleVector y) {
            lessDoubles(x.values(), y.values(), flip, out);
        } else if (a instanceof BytesVector x && b instanceof BytesVector y) {
            lessStrings(x, y, flip, out);
        } else {
            for (int i = 0; i < size; i++) {
                out[i] = (RowOrder.compare(a, i, b, i) >>> 31) ^ flip;
            }
        }
        return out;
    }

    // The loops on longs use arithmetic alone, which the JIT compiler turns into vector instructions.
    private static void equalLongs(long[] a, long[] b, long flip, long[] out) {
        long unflip = flip ^ 1;
        for (int i = 0; i < out.length; i++) {
            long difference = a[i] ^ b[i];
            out[i] = ((difference | -difference) >>> 63) ^ unflip;
        }
    }

    private static void lessLongs(long[] a, long[] b, long flip, long[] out) {
        for (int i = 0; i < out.length; i++) {
            out[i] = (ValueOrder.lessMask(a[i], b[i]) & 1) ^ flip;
        }
    }

    private static void equalDoubles(double[] a, double[] b, long flip, long[] out) {
        for (int i = 0; i < out.length; i++) {
            out[i] = (a[i] == b[i] ? 1 : 0) ^ flip;
        }
        for (int i = 0; i < out.length; i++) {
            if (Double.isNaN(b[i]) && Double.isNaN(a[i])) {
                out[i] = 1 ^ flip;
            }
        }
    }

    private static void lessDoubles(double[] a, double[] b, long flip, long[] out) {
        // The sign of the difference takes no branch, which a comparison of doubles would.
        for (int i = 0; i < out.length; i++) {
            double difference = a[i] - b[i] + 0.0;
            out[i] = flip
                    ^ (Double.isNaN(difference)
                            ? (ValueOrder.compare(a[i], b[i]) < 0 ? 1 : 0)
                            : Double.doubleToRawLongBits(difference) >>> 63);
        }
    }

    private static void equalStrings(BytesVector a, BytesVector b, long flip, long[] out) {
        for (int i = 0; i < out.length; i++) {
            out[i] = (Bytes.equal(a.data(), a.start(i), a.end(i), b.data(), b.start(i), b.end(i)) ? 1 : 0) ^ flip;
        }
    }

    private static void lessStrings(BytesVector a, BytesVector b, long flip, long[] out) {
        for (int i = 0; i < out.length; i++) {
            out[i] = (Bytes.compare(a.data(), a.start(i), a.end(i), b.data(), b.start(i), b.end(i)) >>> 31) ^ flip;
        }
    }
}
