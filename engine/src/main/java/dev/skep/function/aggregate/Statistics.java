package dev.skep.function.aggregate;

import static dev.skep.function.FunctionKind.AGGREGATE;
import static dev.skep.type.Primitive.DOUBLE;
import static dev.skep.type.Primitive.TIMESTAMP;

import dev.skep.function.Builtin;
import dev.skep.function.Invocation;
import dev.skep.type.Type;
import dev.skep.vector.FlatVector;
import dev.skep.vector.Rows;
import java.util.List;
import java.util.Locale;

/** Variance, covariance, correlation and linear regression. A pair counts only if neither value is NULL. */
final class Statistics {
    private static final String NUMBERS = " FROM (SELECT explode(array(1, 3))) t";
    private static final String PAIRS = " FROM (SELECT stack(2, 3, 1, 7, 3) AS (y, x)) t";

    private Statistics() {}

    @Builtin(
            kind = AGGREGATE,
            name = {"var_pop", "variance"},
            usage = "var_pop(x)",
            doc = "The variance of a population.",
            example = "SELECT var_pop(col)" + NUMBERS,
            gives = "1.0")
    @Builtin(
            kind = AGGREGATE,
            name = "var_samp",
            usage = "var_samp(x)",
            doc = "The variance of a sample; NULL for one value.",
            example = "SELECT var_samp(col)" + NUMBERS,
            gives = "2.0")
    @Builtin(
            kind = AGGREGATE,
            name = {"stddev_pop", "stddev", "std"},
            usage = "stddev_pop(x)",
            doc = "The standard deviation of a population.",
            example = "SELECT stddev_pop(col)" + NUMBERS,
            gives = "1.0")
    @Builtin(
            kind = AGGREGATE,
            name = "stddev_samp",
            usage = "stddev_samp(x)",
            doc = "The standard deviation of a sample; NULL for one value.",
            example = "SELECT stddev_samp(col)" + NUMBERS,
            gives = "1.4142135623730951")
    static Aggregation variance(Invocation call, boolean sample, boolean root) {
        Sums.number(call);
        return Doubles.taking(call, 1, DOUBLE, () -> new Variance(sample, root));
    }

    @Builtin(
            kind = AGGREGATE,
            name = "covar_pop",
            usage = "covar_pop(y, x)",
            doc = "The covariance of a population of pairs.",
            example = "SELECT covar_pop(y, x)" + PAIRS,
            gives = "2.0")
    @Builtin(
            kind = AGGREGATE,
            name = "covar_samp",
            usage = "covar_samp(y, x)",
            doc = "The covariance of a sample of pairs.",
            example = "SELECT covar_samp(y, x)" + PAIRS,
            gives = "4.0")
    @Builtin(
            kind = AGGREGATE,
            name = "corr",
            usage = "corr(y, x)",
            doc = "Pearson's coefficient of correlation; NULL if either side never varies.",
            example = "SELECT round(corr(y, x), 6)" + PAIRS,
            gives = "1.0")
    @Builtin(
            kind = AGGREGATE,
            name = "regr_slope",
            usage = "regr_slope(y, x)",
            doc = "The slope of the least-squares line.",
            example = "SELECT regr_slope(y, x)" + PAIRS,
            gives = "2.0")
    @Builtin(
            kind = AGGREGATE,
            name = "regr_intercept",
            usage = "regr_intercept(y, x)",
            doc = "The y of the least-squares line where x is 0.",
            example = "SELECT regr_intercept(y, x)" + PAIRS,
            gives = "1.0")
    @Builtin(
            kind = AGGREGATE,
            name = "regr_r2",
            usage = "regr_r2(y, x)",
            doc = "The share of y's variance that the least-squares line explains.",
            example = "SELECT regr_r2(y, x)" + PAIRS,
            gives = "1.0")
    @Builtin(
            kind = AGGREGATE,
            name = "regr_sxx",
            usage = "regr_sxx(y, x)",
            doc = "The sum of the squared deviations of x.",
            example = "SELECT regr_sxx(y, x)" + PAIRS,
            gives = "2.0")
    @Builtin(
            kind = AGGREGATE,
            name = "regr_syy",
            usage = "regr_syy(y, x)",
            doc = "The sum of the squared deviations of y.",
            example = "SELECT regr_syy(y, x)" + PAIRS,
            gives = "8.0")
    @Builtin(
            kind = AGGREGATE,
            name = "regr_sxy",
            usage = "regr_sxy(y, x)",
            doc = "The sum of the products of the deviations of y and x.",
            example = "SELECT regr_sxy(y, x)" + PAIRS,
            gives = "4.0")
    static Aggregation regression(Invocation call) {
        requirePair(call);
        var statistic = Regression.Statistic.valueOf(call.name().toUpperCase(Locale.ROOT));
        return Doubles.taking(call, 2, DOUBLE, () -> new Regression(statistic));
    }

    @Builtin(
            kind = AGGREGATE,
            name = "regr_count",
            usage = "regr_count(y, x)",
            doc = "The number of pairs without a NULL.",
            example = "SELECT regr_count(y, x)" + PAIRS,
            gives = "2")
    static Aggregation pairCount(Invocation call) {
        requirePair(call);
        return Sums.count(call);
    }

    @Builtin(
            kind = AGGREGATE,
            name = "regr_avgx",
            usage = "regr_avgx(y, x)",
            doc = "The mean of x over the pairs without a NULL.",
            example = "SELECT regr_avgx(y, x)" + PAIRS,
            gives = "2.0")
    @Builtin(
            kind = AGGREGATE,
            name = "regr_avgy",
            usage = "regr_avgy(y, x)",
            doc = "The mean of y over the pairs without a NULL.",
            example = "SELECT regr_avgy(y, x)" + PAIRS,
            gives = "5.0")
    static Aggregation pairAverage(Invocation call, int side) {
        requirePair(call);
        Aggregation average =
                Sums.average(Invocation.of(call.name(), call.arguments().subList(side, side + 1), call.context()));
        List<Type> types = call.types();
        types.set(side, average.parameters().getFirst());
        return new Aggregation(
                types,
                average.result(),
                () -> new Adapted(average.accumulators().get(), (pair, size) ->
                        new FlatVector[] {pair[side].with(size, Rows.anyNull(pair, size))}));
    }

    private static void requirePair(Invocation call) {
        call.requireCount(2, 2);
        for (int i = 0; i < 2; i++) {
            if (!call.type(i).isNumeric() && call.type(i) != TIMESTAMP) {
                throw call.mismatch(i, "a number");
            }
        }
    }
}
