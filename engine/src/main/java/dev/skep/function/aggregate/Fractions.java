package dev.skep.function.aggregate;

import static dev.skep.type.Primitive.DOUBLE;
import static dev.skep.type.Primitive.VOID;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.function.Invocation;
import dev.skep.function.cast.Casts;
import dev.skep.type.ArrayType;
import dev.skep.type.Type;
import dev.skep.vector.DoubleBuilder;
import dev.skep.vector.ListBuilder;
import dev.skep.vector.VectorBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * The constant argument that says which percentiles are wanted.
 *
 * @param type DOUBLE for one, or an array of that
 * @param values empty if the argument is NULL
 */
record Fractions(Type type, List<Double> values) {
    static Fractions of(Invocation call, int index, boolean endsAllowed) {
        Type given = call.type(index);
        Type number = given instanceof ArrayType(Type element) ? element : given;
        Object constant = call.requireConstant(index);
        if (!number.isNumeric()
                && !given.isText()
                && number != VOID
                && !List.of().equals(constant)) {
            throw call.mismatch(index, "a number or an array of numbers");
        }
        List<?> boxed = constant == null ? List.of() : constant instanceof List<?> list ? list : List.of(constant);
        List<Double> values = new ArrayList<>();
        for (Object one : boxed) {
            double value =
                    Casts.convert(one, number, DOUBLE, call.context()) instanceof Double known ? known : Double.NaN;
            if (!(endsAllowed ? value >= 0 && value <= 1 : value > 0 && value < 1)) {
                throw new SkepException(
                        ErrorCode.INVALID_VALUE,
                        call.name() + " takes fractions " + (endsAllowed ? "from 0 to 1" : "between 0 and 1") + ", not "
                                + one);
            }
            values.add(value);
        }
        return new Fractions(given instanceof ArrayType ? new ArrayType(DOUBLE) : DOUBLE, values);
    }

    /** Adds the result for one group to a builder of {@link #type}. */
    void addResult(DoubleUnaryOperator percentile, VectorBuilder out) {
        if (values.isEmpty() && type == DOUBLE) {
            out.addNull();
        } else if (out instanceof ListBuilder lists) {
            for (double fraction : values) {
                ((DoubleBuilder) lists.elements()).add(percentile.applyAsDouble(fraction));
            }
            lists.finish();
        } else {
            ((DoubleBuilder) out).add(percentile.applyAsDouble(values.getFirst()));
        }
    }
}
