package dev.skep.function.operator;

import static dev.skep.type.Primitive.BOOLEAN;

import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.function.Sql;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import java.util.Arrays;
import java.util.List;

/** NOT and the IS tests. */
final class Logic {
    private Logic() {}

    @Scalar(
            name = {"not", "!"},
            usage = "NOT a",
            doc = "The opposite of a; NULL for NULL.",
            example = "NOT true",
            gives = "false",
            returns = "boolean")
    static long not(@Sql(BOOLEAN) long a) {
        return a ^ 1;
    }

    @Scalar(
            name = "isnull",
            usage = "a IS NULL, isnull(a)",
            doc = "Whether a is NULL.",
            example = "isnull(NULL)",
            gives = "true")
    static Binding isNull(Invocation call) {
        return nullTest(call, 1);
    }

    @Scalar(
            name = "isnotnull",
            usage = "a IS NOT NULL, isnotnull(a)",
            doc = "Whether a has a value.",
            example = "isnotnull(NULL)",
            gives = "false")
    static Binding isNotNull(Invocation call) {
        return nullTest(call, 0);
    }

    @Scalar(
            name = "istrue",
            usage = "a IS TRUE",
            doc = "Whether a is true; never NULL.",
            example = "NULL IS TRUE",
            gives = "false")
    static Binding isTrue(Invocation call) {
        return truthTest(call, 0, 0);
    }

    @Scalar(
            name = "isnottrue",
            usage = "a IS NOT TRUE",
            doc = "Whether a is false or NULL.",
            example = "NULL IS NOT TRUE",
            gives = "true")
    static Binding isNotTrue(Invocation call) {
        return truthTest(call, 1, 1);
    }

    @Scalar(
            name = "isfalse",
            usage = "a IS FALSE",
            doc = "Whether a is false; never NULL.",
            example = "NULL IS FALSE",
            gives = "false")
    static Binding isFalse(Invocation call) {
        return truthTest(call, 1, 0);
    }

    @Scalar(
            name = "isnotfalse",
            usage = "a IS NOT FALSE",
            doc = "Whether a is true or NULL.",
            example = "NULL IS NOT FALSE",
            gives = "true")
    static Binding isNotFalse(Invocation call) {
        return truthTest(call, 0, 1);
    }

    private static Binding nullTest(Invocation call, long ifNull) {
        call.requireCount(1, 1);
        return new Binding(call.types(), BOOLEAN, (arguments, size) -> {
            long[] out = new long[size];
            boolean[] nulls = arguments[0].nulls();
            if (nulls == null) {
                Arrays.fill(out, ifNull ^ 1);
            } else {
                for (int i = 0; i < size; i++) {
                    out[i] = (nulls[i] ? 1 : 0) ^ ifNull ^ 1;
                }
            }
            return new LongVector(size, null, out);
        });
    }

    private static Binding truthTest(Invocation call, long flip, long ifNull) {
        call.requireCount(1, 1);
        call.requirePrimitives();
        return new Binding(List.of(BOOLEAN), BOOLEAN, (arguments, size) -> {
            long[] truths = ((LongVector) arguments[0]).values();
            long[] out = new long[size];
            for (int i = 0; i < size; i++) {
                out[i] = truths[i] ^ flip;
            }
            return replaceNulls(out, arguments[0], ifNull);
        });
    }

    private static LongVector replaceNulls(long[] out, FlatVector operand, long ifNull) {
        boolean[] nulls = operand.nulls();
        if (nulls != null) {
            for (int i = 0; i < out.length; i++) {
                out[i] = nulls[i] ? ifNull : out[i];
            }
        }
        return new LongVector(out.length, null, out);
    }
}
