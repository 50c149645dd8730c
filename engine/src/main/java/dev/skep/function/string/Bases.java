package dev.skep.function.string;

import dev.skep.function.Scalar;
import dev.skep.function.Slice;
import dev.skep.vector.BytesBuilder;

/** Numbers from one base to another. */
final class Bases {
    private static final String DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

    private Bases() {}

    @Scalar(
            name = "conv",
            doc = "A 64-bit integer's digits in another base from 2 to 36; signed if the new base is negative.",
            example = "conv('ff', 16, 2)",
            gives = "11111111")
    static void conv(Slice digits, int base, int newBase, BytesBuilder out) {
        int target = Math.abs(newBase);
        if (digits.length() == 0
                || Math.min(base, target) < Character.MIN_RADIX
                || Math.max(base, target) > Character.MAX_RADIX) {
            out.addNull();
            return;
        }
        boolean negative = digits.data()[digits.start()] == '-';
        long value = unsigned(digits.moveTo(digits.start() + (negative ? 1 : 0), digits.end()), base);
        if (newBase > 0) {
            value = !negative ? value : value < 0 ? -1 : -value;
            negative = false;
        } else if (value < 0) {
            value = -value;
            negative = true;
        }
        if (negative) {
            out.write('-');
        }
        writeUnsigned(value, target, out);
        out.finish();
    }

    private static void writeUnsigned(long value, int base, BytesBuilder out) {
        long rest = value >>> 31 == 0 ? (int) value / base : Long.divideUnsigned(value, base);
        if (rest != 0) {
            writeUnsigned(rest, base, out);
        }
        out.write(DIGITS.charAt((int) (value - rest * base)));
    }

    /** Reads up to the first character that is no digit. A number that is too large becomes all ones. */
    private static long unsigned(Slice digits, int base) {
        long value = 0;
        for (int i = digits.start(); i < digits.end(); i++) {
            int digit = Character.digit(digits.data()[i], base);
            if (digit < 0) {
                break;
            }
            long shifted = value * base;
            if (Math.unsignedMultiplyHigh(value, base) != 0 || Long.compareUnsigned(shifted + digit, shifted) < 0) {
                return -1;
            }
            value = shifted + digit;
        }
        return value;
    }
}
