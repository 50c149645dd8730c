package dev.skep.function.math;

import static dev.skep.type.Primitive.DOUBLE;

import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.type.Coercions;
import dev.skep.type.Type;
import dev.skep.vector.DoubleBuilder;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongBuilder;
import dev.skep.vector.Rows;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Powers, roots and logarithms. Outside its domain, a root or a logarithm is NULL. */
final class Powers {
    private static final double LN_2 = StrictMath.log(2);

    private static final int LARGEST_FACTORIAL = 20;

    interface OfArray {
        double[] apply(double[] values, int size);
    }

    private Powers() {}

    @Scalar(name = "e", doc = "The base of natural logarithms.", example = "e()", gives = "2.718281828459045")
    static double e() {
        return Math.E;
    }

    @Scalar(name = "exp", usage = "exp(a)", doc = "e to the power a.", example = "exp(0)", gives = "1.0")
    static Binding exp(Invocation call) {
        return ofEveryNumber(call, Fdlibm::exp);
    }

    static Binding ofEveryNumber(Invocation call, OfArray function) {
        return new Binding(
                doubles(call, 1),
                DOUBLE,
                (arguments, size) ->
                        new DoubleVector(size, arguments[0].nulls(), function.apply(values(arguments[0]), size)));
    }

    @Scalar(
            name = {"power", "pow"},
            usage = "power(a, b)",
            doc = "a to the power b.",
            example = "power(2, 10)",
            gives = "1024.0")
    static Binding power(Invocation call) {
        var powers = new FdlibmPower();
        return new Binding(
                doubles(call, 2),
                DOUBLE,
                (arguments, size) -> new DoubleVector(
                        size,
                        Rows.anyNull(arguments, size),
                        powers.pow(values(arguments[0]), values(arguments[1]), size)));
    }

    @Scalar(name = "sqrt", doc = "The square root; NULL below 0.", example = "sqrt(16)", gives = "4.0")
    static void sqrt(double a, DoubleBuilder out) {
        addUnless(a < 0, Math.sqrt(a), out);
    }

    @Scalar(name = "cbrt", usage = "cbrt(a)", doc = "The cube root.", example = "cbrt(27)", gives = "3.0")
    static Binding cbrt(Invocation call) {
        if (call.count() == 1 && call.type(0).isText()) {
            throw call.mismatch(0, "a number");
        }
        return call.overload();
    }

    @Scalar(name = "cbrt")
    static double cbrt(double a) {
        return StrictMath.cbrt(a);
    }

    @Scalar(
            name = "ln",
            usage = "ln(a)",
            doc = "The natural logarithm; NULL unless a is above 0.",
            example = "ln(1)",
            gives = "0.0")
    static Binding ln(Invocation call) {
        return logarithm(call, Fdlibm::log);
    }

    @Scalar(
            name = "log",
            usage = "log([base, ]a)",
            doc = "The logarithm, by default the natural one; NULL unless a is above 0 and the base above 1.",
            example = "log(2, 8)",
            gives = "3.0")
    static Binding log(Invocation call) {
        if (call.count() != 2) {
            return ln(call);
        }
        return new Binding(doubles(call, 2), DOUBLE, (arguments, size) -> {
            double[] ofBase = Fdlibm.log(values(arguments[0]), size);
            double[] result = Fdlibm.log(values(arguments[1]), size);
            for (int i = 0; i < size; i++) {
                result[i] /= ofBase[i];
            }
            return new DoubleVector(
                    size,
                    Rows.eitherNull(nullUpTo(1, arguments[0], size), nullUpTo(0, arguments[1], size), size),
                    result);
        });
    }

    @Scalar(
            name = "log2",
            usage = "log2(a)",
            doc = "The logarithm to base 2; NULL unless a is above 0.",
            example = "log2(8)",
            gives = "3.0")
    static Binding log2(Invocation call) {
        return logarithm(call, (values, size) -> {
            double[] result = Fdlibm.log(values, size);
            for (int i = 0; i < size; i++) {
                result[i] /= LN_2;
            }
            return result;
        });
    }

    @Scalar(
            name = "log10",
            usage = "log10(a)",
            doc = "The logarithm to base 10; NULL unless a is above 0.",
            example = "log10(100)",
            gives = "2.0")
    static Binding log10(Invocation call) {
        return logarithm(call, Fdlibm::log10);
    }

    private static Binding logarithm(Invocation call, OfArray function) {
        return new Binding(
                doubles(call, 1),
                DOUBLE,
                (arguments, size) -> new DoubleVector(
                        size, nullUpTo(0, arguments[0], size), function.apply(values(arguments[0]), size)));
    }

    private static List<Type> doubles(Invocation call, int count) {
        if (call.count() != count || !call.types().stream().allMatch(type -> Coercions.isImplicit(type, DOUBLE))) {
            throw call.mismatch();
        }
        return Collections.nCopies(count, DOUBLE);
    }

    private static double[] values(FlatVector numbers) {
        return ((DoubleVector) numbers).values();
    }

    /** The rows that are NULL or not above the bound. */
    private static boolean @Nullable [] nullUpTo(double bound, FlatVector numbers, int size) {
        double[] values = values(numbers);
        boolean[] outside = null;
        for (int i = 0; i < size; i++) {
            if (values[i] <= bound) {
                outside = outside == null ? new boolean[size] : outside;
                outside[i] = true;
            }
        }
        return Rows.eitherNull(numbers.nulls(), outside, size);
    }

    @Scalar(
            name = "factorial",
            doc = "The product of the numbers from 1 to n; NULL unless n is from 0 to 20.",
            example = "factorial(5)",
            gives = "120")
    static void factorial(int n, LongBuilder out) {
        if (n < 0 || n > LARGEST_FACTORIAL) {
            out.addNull();
            return;
        }
        long product = 1;
        for (int i = 2; i <= n; i++) {
            product *= i;
        }
        out.add(product);
    }

    static void addUnless(boolean undefined, double value, DoubleBuilder out) {
        if (undefined) {
            out.addNull();
        } else {
            out.add(value);
        }
    }
}
