package dev.skep.analyze.query;

import dev.skep.expr.Call;
import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Literal;
import dev.skep.plan.Filter;
import dev.skep.plan.Join;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.plan.Sample;
import dev.skep.plan.TableScan;
import dev.skep.plan.Union;

/**
 * Tells a common table that is better read again for each use than stored: one that only picks columns of a few
 * tables and joins them. It has about as many rows as they have, or far more, and the filters and joins of each use can
 * then reach its scans.
 */
final class Rereading {
    /** Also keeps common tables that each read the one before twice from doubling the plan each time. */
    private static final int MAX_SCANS = 4;

    private Rereading() {}

    static boolean pays(Plan plan) {
        return onlyPicks(plan) && scans(plan) <= MAX_SCANS;
    }

    private static boolean onlyPicks(Plan plan) {
        boolean picks = switch (plan) {
            case TableScan scan -> scan.sample().equals(Sample.EVERYTHING);
            case Project project ->
                project.expressions().stream().allMatch(value -> value instanceof Column || value instanceof Literal);
            case Filter filter -> onlyPairs(filter.predicate());
            case Join join -> join.mark() == null && onlyPairs(join.condition());
            case Union _ -> true;
            default -> false;
        };
        return picks && plan.inputs().stream().allMatch(Rereading::onlyPicks);
    }

    /** Whether a condition compares columns with one another, and none with a constant. */
    private static boolean onlyPairs(Expr condition) {
        return Exprs.conjuncts(condition).stream()
                .allMatch(term -> Exprs.isTrue(term)
                        || (term instanceof Call call
                                && Exprs.isPure(call)
                                && call.arguments().size() == 2
                                && call.arguments().stream().allMatch(Column.class::isInstance)));
    }

    private static int scans(Plan plan) {
        return plan instanceof TableScan
                ? 1
                : plan.inputs().stream().mapToInt(Rereading::scans).sum();
    }
}
