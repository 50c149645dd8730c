package dev.skep.function.misc;

import static dev.skep.type.Primitive.BOOLEAN;
import static dev.skep.type.Primitive.VOID;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.vector.ConstantVector;
import dev.skep.vector.LongVector;
import java.util.List;

/** The functions that make a statement fail. */
final class Assertions {
    private Assertions() {}

    @Scalar(
            name = "assert_true",
            usage = "assert_true(condition)",
            deterministic = false,
            doc = "NULL if the condition is true; else the statement fails.",
            example = "assert_true(1 < 2)",
            gives = "NULL")
    static Binding assertTrue(Invocation call) {
        call.requireCount(1, 1);
        call.requirePrimitives();
        return new Binding(List.of(BOOLEAN), VOID, (arguments, size) -> {
            LongVector conditions = (LongVector) arguments[0];
            for (int row = 0; row < size; row++) {
                if (conditions.isNull(row) || conditions.get(row) == 0) {
                    throw new SkepException(
                            ErrorCode.INVALID_VALUE,
                            "assert_true: the condition is " + (conditions.isNull(row) ? "NULL" : "false"));
                }
            }
            return ConstantVector.of(VOID, null, size).flat();
        });
    }
}
