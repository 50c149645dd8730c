package dev.skep.function.aggregate;

import static dev.skep.function.FunctionKind.AGGREGATE;
import static dev.skep.type.Primitive.BIGINT;
import static dev.skep.type.Primitive.DOUBLE;
import static dev.skep.type.Primitive.TIMESTAMP;

import dev.skep.function.Builtin;
import dev.skep.function.Invocation;
import dev.skep.type.DecimalType;
import dev.skep.type.Type;
import java.util.List;

/** Counts, sums and averages. */
final class Sums {
    private static final int SUM_HEADROOM = 10;
    private static final int AVERAGE_DIGITS = 4;

    private Sums() {}

    @Builtin(
            kind = AGGREGATE,
            name = "count",
            usage = "count(*), count(x), count(DISTINCT x, ...)",
            doc = "The number of rows, of values that are not NULL, or of distinct such values.",
            example = "SELECT count(*), count(col) FROM (SELECT explode(array(1, NULL, 3))) t",
            gives = "3\t2")
    static Aggregation count(Invocation call) {
        return new Aggregation(call.types(), BIGINT, Count::new);
    }

    @Builtin(
            kind = AGGREGATE,
            name = "sum",
            usage = "sum(x)",
            doc =
                    "The sum. A sum of integers wraps around; one of decimals has ten more digits, and is NULL beyond them.",
            example = "SELECT sum(col) FROM (SELECT explode(array(1, 2, 4))) t",
            gives = "7")
    static Aggregation sum(Invocation call) {
        Type input = number(call);
        if (input.isText()) {
            return Doubles.sumOfText(call);
        }
        if (!isExact(input)) {
            return Doubles.taking(call, 1, DOUBLE, () -> new DoubleSum(false));
        }
        Type result = input instanceof DecimalType(int precision, int scale)
                ? new DecimalType(Math.min(DecimalType.MAX_PRECISION, precision + SUM_HEADROOM), scale)
                : BIGINT;
        return new Aggregation(List.of(input), result, () -> new ExactSum(result));
    }

    @Builtin(
            kind = AGGREGATE,
            name = "avg",
            usage = "avg(x)",
            doc = "The mean: a double, or for decimals a decimal with four more digits after the point.",
            example = "SELECT avg(col) FROM (SELECT explode(array(1, 2))) t",
            gives = "1.5")
    static Aggregation average(Invocation call) {
        Type input = number(call);
        if (!isExact(input)) {
            return Doubles.taking(call, 1, DOUBLE, () -> new DoubleSum(true));
        }
        Type result = input instanceof DecimalType decimal ? averageType(decimal) : DOUBLE;
        return new Aggregation(List.of(input), result, () -> new ExactAverage(input, result));
    }

    private static boolean isExact(Type type) {
        return type.isIntegral() || type instanceof DecimalType;
    }

    private static Type averageType(DecimalType input) {
        int whole = input.precision() - input.scale();
        int fraction = Math.min(input.scale() + AVERAGE_DIGITS, DecimalType.MAX_PRECISION - whole);
        return new DecimalType(whole + fraction, fraction);
    }

    /** The type of the call's one argument, which has to stand for a number. */
    static Type number(Invocation call) {
        call.requireCount(1, 1);
        Type type = call.type(0);
        if (!type.isNumeric() && !type.isText() && type != TIMESTAMP) {
            throw call.mismatch(0, "a number or a string");
        }
        return type;
    }
}
