package dev.skep.function.math;

import static dev.skep.type.Primitive.DOUBLE;
import static dev.skep.type.Primitive.INT;
import static dev.skep.type.Primitive.TINYINT;
import static dev.skep.type.Primitive.VOID;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.type.Coercions;
import dev.skep.type.Layout;
import dev.skep.type.Type;
import dev.skep.vector.LongBuilder;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/** Places a number in one of several ranges of equal width. */
final class WidthBuckets {
    private WidthBuckets() {}

    @Scalar(
            name = "width_bucket",
            usage = "width_bucket(a, from, to, n)",
            doc = "Which of n equal buckets between from and to holds a; 0 before the first and n + 1 after the last.",
            example = "width_bucket(5, 0, 10, 4)",
            gives = "3")
    static Binding widthBucket(Invocation call) {
        call.requireCount(4, 4);
        Type type = TINYINT;
        for (int i = 0; i < call.count(); i++) {
            if (!call.type(i).isNumeric() && call.type(i) != VOID) {
                throw call.mismatch(i, "a number");
            }
            type = i < 3 ? Coercions.numeric(type, call.type(i)) : type;
        }
        if (type.layout() == Layout.DOUBLE) {
            return call.overload(DOUBLE, DOUBLE, DOUBLE, INT);
        }
        Type exact = Coercions.asDecimal(type);
        return Binding.boxed(
                List.of(exact, exact, exact, INT),
                INT,
                values -> exactBucket(
                        (BigDecimal) values.get(0), (BigDecimal) values.get(1), (BigDecimal) values.get(2), (Long)
                                values.get(3)));
    }

    @Scalar(name = "width_bucket", returns = "int")
    static void widthBucket(double a, double from, double to, int n, LongBuilder out) {
        checkBuckets(from != to, n);
        out.add(Math.clamp((long) Math.floor(n * (a - from) / (to - from)), -1, n) + 1L);
    }

    private static long exactBucket(BigDecimal a, BigDecimal from, BigDecimal to, long n) {
        checkBuckets(from.compareTo(to) != 0, n);
        BigDecimal count = BigDecimal.valueOf(n);
        BigDecimal index = a.subtract(from).multiply(count).divide(to.subtract(from), 0, RoundingMode.FLOOR);
        return index.signum() < 0 ? 0 : index.min(count).longValue() + 1;
    }

    private static void checkBuckets(boolean boundsDiffer, long n) {
        if (!boundsDiffer || n <= 0) {
            throw new SkepException(
                    ErrorCode.INVALID_VALUE, "width_bucket needs bounds that differ, and at least one bucket");
        }
    }
}
