package dev.skep.function.math;

import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.vector.DoubleBuilder;

/** Trigonometry, in radians. */
final class Angles {
    private Angles() {}

    @Scalar(
            name = "pi",
            doc = "The ratio of a circle's circumference to its diameter.",
            example = "pi()",
            gives = "3.141592653589793")
    static double pi() {
        return Math.PI;
    }

    @Scalar(name = "sin", doc = "The sine.", example = "sin(0)", gives = "0.0")
    static double sin(double angle) {
        return StrictMath.sin(angle);
    }

    @Scalar(name = "cos", doc = "The cosine.", example = "cos(0)", gives = "1.0")
    static double cos(double angle) {
        return StrictMath.cos(angle);
    }

    @Scalar(name = "tan", doc = "The tangent.", example = "tan(0)", gives = "0.0")
    static double tan(double angle) {
        return StrictMath.tan(angle);
    }

    @Scalar(
            name = "asin",
            doc = "The angle whose sine is a; NULL unless a is from -1 to 1.",
            example = "asin(0)",
            gives = "0.0")
    static void asin(double a, DoubleBuilder out) {
        Powers.addUnless(Math.abs(a) > 1, StrictMath.asin(a), out);
    }

    @Scalar(
            name = "acos",
            doc = "The angle whose cosine is a; NULL unless a is from -1 to 1.",
            example = "acos(1)",
            gives = "0.0")
    static void acos(double a, DoubleBuilder out) {
        Powers.addUnless(Math.abs(a) > 1, StrictMath.acos(a), out);
    }

    @Scalar(
            name = "atan",
            usage = "atan(a)",
            doc = "The angle whose tangent is a.",
            example = "atan(1)",
            gives = "0.7853981633974483")
    static Binding atan(Invocation call) {
        return Powers.ofEveryNumber(call, Fdlibm::atan);
    }

    @Scalar(name = "sinh", doc = "The hyperbolic sine.", example = "sinh(0)", gives = "0.0")
    static double sinh(double a) {
        return StrictMath.sinh(a);
    }

    @Scalar(name = "cosh", doc = "The hyperbolic cosine.", example = "cosh(0)", gives = "1.0")
    static double cosh(double a) {
        return StrictMath.cosh(a);
    }

    @Scalar(name = "tanh", doc = "The hyperbolic tangent.", example = "tanh(0)", gives = "0.0")
    static double tanh(double a) {
        return StrictMath.tanh(a);
    }

    @Scalar(name = "degrees", doc = "The angle in degrees.", example = "degrees(pi())", gives = "180.0")
    static double degrees(double radians) {
        return Math.toDegrees(radians);
    }

    @Scalar(name = "radians", doc = "The angle in radians.", example = "radians(180)", gives = "3.141592653589793")
    static double radians(double degrees) {
        return Math.toRadians(degrees);
    }
}
