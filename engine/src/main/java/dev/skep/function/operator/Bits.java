package dev.skep.function.operator;

import static dev.skep.type.Primitive.TINYINT;

import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.type.Coercions;
import dev.skep.type.Type;
import java.util.Collections;

/** The bitwise operators and the shifts. */
final class Bits {
    private Bits() {}

    @Scalar(
            name = "&",
            usage = "a & b",
            doc = "The bits that are set in both integers.",
            example = "6 & 3",
            gives = "2")
    static Binding and(Invocation call) {
        return widest(call);
    }

    @Scalar(name = "&")
    static long and(long a, long b) {
        return a & b;
    }

    @Scalar(
            name = "|",
            usage = "a | b",
            doc = "The bits that are set in either integer.",
            example = "6 | 3",
            gives = "7")
    static Binding or(Invocation call) {
        return widest(call);
    }

    @Scalar(name = "|")
    static long or(long a, long b) {
        return a | b;
    }

    @Scalar(
            name = "^",
            usage = "a ^ b",
            doc = "The bits that are set in just one of the integers.",
            example = "6 ^ 3",
            gives = "5")
    static Binding xor(Invocation call) {
        return widest(call);
    }

    @Scalar(name = "^")
    static long xor(long a, long b) {
        return a ^ b;
    }

    @Scalar(name = "~", usage = "~a", doc = "The integer with every bit flipped.", example = "~6", gives = "-7")
    static Binding not(Invocation call) {
        return widest(call);
    }

    @Scalar(name = "~")
    static long not(long a) {
        return ~a;
    }

    @Scalar(
            name = "shiftleft",
            doc = "The bits of a, moved n places to the left.",
            example = "shiftleft(3, 2)",
            gives = "12")
    static int shiftLeft(int a, int n) {
        return a << n;
    }

    @Scalar(name = "shiftleft")
    static long shiftLeft(long a, int n) {
        return a << n;
    }

    @Scalar(
            name = "shiftright",
            doc = "The bits of a, moved n places to the right, keeping the sign.",
            example = "shiftright(-8, 1)",
            gives = "-4")
    static int shiftRight(int a, int n) {
        return a >> n;
    }

    @Scalar(name = "shiftright")
    static long shiftRight(long a, int n) {
        return a >> n;
    }

    @Scalar(
            name = "shiftrightunsigned",
            doc = "The bits of a, moved n places to the right, with zeros coming in.",
            example = "shiftrightunsigned(-8, 28)",
            gives = "15")
    static int shiftRightUnsigned(int a, int n) {
        return a >>> n;
    }

    @Scalar(name = "shiftrightunsigned")
    static long shiftRightUnsigned(long a, int n) {
        return a >>> n;
    }

    /** These operators never leave the range of their widest operand, so one loop serves all integer types. */
    private static Binding widest(Invocation call) {
        Binding longs = call.overload();
        Type type = TINYINT;
        for (Type operand : call.types()) {
            type = Coercions.numeric(type, operand);
        }
        return longs.taking(Collections.nCopies(call.count(), type)).returning(type);
    }
}
