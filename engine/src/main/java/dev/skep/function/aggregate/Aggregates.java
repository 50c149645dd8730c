package dev.skep.function.aggregate;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.function.Accumulator;
import dev.skep.function.Argument;
import dev.skep.function.FunctionContext;
import dev.skep.function.Invocation;
import dev.skep.function.Signature;
import dev.skep.function.user.UserCall;
import dev.skep.function.user.UserCode;
import java.util.List;
import java.util.function.Supplier;

/** Finds aggregate functions by name. One written with WITHIN GROUP has those words, in lower case, after its name. */
public final class Aggregates {
    private static final String WITHIN_GROUP = " within group";

    private Aggregates() {}

    /**
     * {@code count(*)} is {@code count} with no arguments. Each key of WITHIN GROUP adds three arguments: its value,
     * whether it descends, and whether NULLs come first.
     */
    public static Signature resolve(String name, List<Argument> arguments, FunctionContext context) {
        Aggregation aggregation = bind(Invocation.of(name, arguments, context));
        return new Signature(name, List.copyOf(aggregation.parameters()), aggregation.result(), true);
    }

    public static Accumulator create(Signature function, List<Argument> arguments, FunctionContext context) {
        return factory(function, arguments, context).get();
    }

    /** For a caller that needs many accumulators. */
    public static Supplier<Accumulator> factory(Signature function, List<Argument> arguments, FunctionContext context) {
        UserCall user = function.user();
        return user != null
                ? () -> UserCode.load().accumulator(user, arguments, context)
                : bind(Invocation.of(function.name(), arguments, context)).accumulators();
    }

    private static Aggregation bind(Invocation call) {
        return switch (call.name()) {
            case "count" -> Sums.count(call);
            case "sum" -> Sums.sum(call);
            case "avg" -> Sums.average(call);
            case "min" -> Extremes.bind(call, false);
            case "max" -> Extremes.bind(call, true);
            case "variance", "var_pop" -> Statistics.variance(call, false, false);
            case "var_samp" -> Statistics.variance(call, true, false);
            case "std", "stddev", "stddev_pop" -> Statistics.variance(call, false, true);
            case "stddev_samp" -> Statistics.variance(call, true, true);
            case "covar_pop",
                    "covar_samp",
                    "corr",
                    "regr_slope",
                    "regr_intercept",
                    "regr_r2",
                    "regr_sxx",
                    "regr_syy",
                    "regr_sxy" -> Statistics.regression(call);
            case "regr_count" -> Statistics.pairCount(call);
            case "regr_avgy" -> Statistics.pairAverage(call, 0);
            case "regr_avgx" -> Statistics.pairAverage(call, 1);
            case "collect_list" -> Collect.bind(call, false);
            case "collect_set" -> Collect.bind(call, true);
            case "percentile" -> Percentiles.ofIntegers(call);
            case "percentile_cont", "percentile_disc" -> Percentiles.ofNumbers(call);
            case "percentile_cont within group", "percentile_disc within group" -> Percentiles.withinGroup(call);
            case "percentile_approx" -> Histograms.percentile(call);
            case "histogram_numeric" -> Histograms.bins(call);
            case "ngrams" -> Ngrams.plain(call);
            case "context_ngrams" -> Ngrams.inContext(call);
            case "approx_distinct" -> DistinctEstimate.bind(call);
            case "rank within group",
                    "dense_rank within group",
                    "percent_rank within group",
                    "cume_dist within group" -> HypotheticalRank.bind(call);
            default ->
                throw call.name().endsWith(WITHIN_GROUP)
                        ? SkepException.invalid(call.name().replace(WITHIN_GROUP, "") + " takes no WITHIN GROUP")
                        : new SkepException(
                                ErrorCode.FUNCTION_NOT_FOUND, call.name() + " is not an aggregate function");
        };
    }
}
