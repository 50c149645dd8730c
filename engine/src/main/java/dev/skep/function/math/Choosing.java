package dev.skep.function.math;

import static dev.skep.type.Primitive.INT;
import static dev.skep.type.Primitive.STRING;
import static dev.skep.type.Primitive.VOID;

import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.type.Coercions;
import dev.skep.type.Type;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.RowOrder;
import dev.skep.vector.Rows;
import dev.skep.vector.VectorBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The functions that pick among their arguments. */
final class Choosing {
    private Choosing() {}

    @Scalar(
            name = "greatest",
            usage = "greatest(a, b, ...)",
            doc = "The largest argument; NULL if one is NULL.",
            example = "greatest(1, 3, 2)",
            gives = "3")
    static Binding greatest(Invocation call) {
        return extreme(call, 1);
    }

    @Scalar(
            name = "least",
            usage = "least(a, b, ...)",
            doc = "The smallest argument; NULL if one is NULL.",
            example = "least('b', 'a')",
            gives = "a")
    static Binding least(Invocation call) {
        return extreme(call, -1);
    }

    @Scalar(
            name = "elt",
            usage = "elt(n, a, ...)",
            doc = "The n-th of the other arguments as a string; NULL if there is none.",
            example = "elt(2, 'a', 'b')",
            gives = "b")
    static Binding element(Invocation call) {
        call.requireCount(2, Integer.MAX_VALUE);
        call.requirePrimitives();
        List<Type> parameters = new ArrayList<>(Collections.nCopies(call.count(), STRING));
        parameters.set(0, INT);
        return new Binding(parameters, STRING, (arguments, size) -> {
            LongVector positions = (LongVector) arguments[0];
            BytesBuilder out = new BytesBuilder(size);
            for (int row = 0; row < size; row++) {
                long n = positions.isNull(row) ? 0 : positions.get(row);
                if (n >= 1 && n < arguments.length) {
                    out.add(arguments[(int) n], row);
                } else {
                    out.addNull();
                }
            }
            return out.build();
        });
    }

    @Scalar(
            name = "field",
            usage = "field(x, a, ...)",
            doc = "The position of the first of the other arguments that has the type and the value of x, or 0.",
            example = "field('b', 'a', 'b')",
            gives = "2")
    static Binding field(Invocation call) {
        call.requireCount(2, Integer.MAX_VALUE);
        call.requirePrimitives();
        List<Type> types = call.types();
        return new Binding(types, INT, (arguments, size) -> {
            long[] out = new long[size];
            for (int i = arguments.length - 1; i > 0; i--) {
                for (int row = 0; row < size && isSameKind(types.get(0), types.get(i)); row++) {
                    if (!arguments[0].isNull(row) && RowOrder.equal(arguments[0], row, arguments[i], row)) {
                        out[row] = i;
                    }
                }
            }
            return new LongVector(size, null, out);
        });
    }

    private static boolean isSameKind(Type a, Type b) {
        return a.equals(b) || (a.isText() && b.isText() && a.getClass() == b.getClass());
    }

    private static Binding extreme(Invocation call, int sign) {
        call.requireCount(2, Integer.MAX_VALUE);
        call.requirePrimitives();
        Type common = VOID;
        for (Type type : call.types()) {
            common = Coercions.forComparison(common, type);
            if (common == null) {
                throw call.mismatch();
            }
        }
        return new Binding(Collections.nCopies(call.count(), common), common, (arguments, size) -> {
            FlatVector best = arguments[0];
            for (int i = 1; i < arguments.length; i++) {
                best = better(best, arguments[i], size, sign);
            }
            return best;
        });
    }

    private static FlatVector better(FlatVector a, FlatVector b, int size, int sign) {
        boolean[] nulls = Rows.eitherNull(a.nulls(), b.nulls(), size);
        if (a instanceof LongVector x && b instanceof LongVector y && !x.isWide() && !y.isWide()) {
            long[] out = new long[size];
            for (int i = 0; i < size; i++) {
                out[i] = sign > 0 ? Math.max(x.get(i), y.get(i)) : Math.min(x.get(i), y.get(i));
            }
            return new LongVector(size, nulls, out);
        }
        if (a instanceof DoubleVector x && b instanceof DoubleVector y) {
            double[] out = new double[size];
            for (int i = 0; i < size; i++) {
                out[i] = sign > 0 ? Math.max(x.get(i), y.get(i)) : Math.min(x.get(i), y.get(i));
            }
            // NaN is above every number, so it is the least only of itself.
            for (int i = 0; i < size && sign < 0; i++) {
                if (Double.isNaN(out[i])) {
                    out[i] = Double.isNaN(x.get(i)) ? y.get(i) : x.get(i);
                }
            }
            return new DoubleVector(size, nulls, out);
        }
        VectorBuilder out = VectorBuilder.like(a, size);
        for (int i = 0; i < size; i++) {
            out.add(sign * RowOrder.compare(a, i, b, i) >= 0 ? a : b, i);
        }
        return out.build().with(size, nulls);
    }
}
