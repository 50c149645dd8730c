package dev.skep.function.math;

import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.vector.DoubleBuilder;
import dev.skep.vector.LongBuilder;

/** Powers, roots and logarithms. Outside its domain, a root or a logarithm is NULL. */
final class Powers {
    private static final double LN_2 = Math.log(2);

    private static final int LARGEST_FACTORIAL = 20;

    private Powers() {}

    @Scalar(name = "e", doc = "The base of natural logarithms.", example = "e()", gives = "2.718281828459045")
    static double e() {
        return Math.E;
    }

    @Scalar(name = "exp", doc = "e to the power a.", example = "exp(0)", gives = "1.0")
    static double exp(double a) {
        return Math.exp(a);
    }

    @Scalar(
            name = {"power", "pow"},
            doc = "a to the power b.",
            example = "power(2, 10)",
            gives = "1024.0")
    static double power(double a, double b) {
        return Math.pow(a, b);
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
        return Math.cbrt(a);
    }

    @Scalar(name = "ln", doc = "The natural logarithm; NULL unless a is above 0.", example = "ln(1)", gives = "0.0")
    static void ln(double a, DoubleBuilder out) {
        addUnless(a <= 0, Math.log(a), out);
    }

    @Scalar(
            name = "log",
            usage = "log([base, ]a)",
            doc = "The logarithm, by default the natural one; NULL unless a is above 0 and the base above 1.",
            example = "log(2, 8)",
            gives = "3.0")
    static void log(double base, double a, DoubleBuilder out) {
        addUnless(a <= 0 || base <= 1, Math.log(a) / Math.log(base), out);
    }

    @Scalar(name = "log")
    static void log(double a, DoubleBuilder out) {
        ln(a, out);
    }

    @Scalar(
            name = "log2",
            doc = "The logarithm to base 2; NULL unless a is above 0.",
            example = "log2(8)",
            gives = "3.0")
    static void log2(double a, DoubleBuilder out) {
        addUnless(a <= 0, Math.log(a) / LN_2, out);
    }

    @Scalar(
            name = "log10",
            doc = "The logarithm to base 10; NULL unless a is above 0.",
            example = "log10(100)",
            gives = "2.0")
    static void log10(double a, DoubleBuilder out) {
        addUnless(a <= 0, Math.log10(a), out);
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
