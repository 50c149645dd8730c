package dev.skep.optimize.rule;

import dev.skep.expr.Comparison;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.plan.Aggregate;
import dev.skep.plan.Filter;
import dev.skep.plan.Join;
import dev.skep.plan.JoinKeys;
import dev.skep.plan.Limit;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.plan.Window;
import java.util.List;

/** What the shape of a plan proves about repeats. Declared keys prove nothing, as they are not enforced. */
final class Uniqueness {
    private Uniqueness() {}

    static boolean matchesAtMostOnce(Join join) {
        return isUniqueOn(join.right(), JoinKeys.of(join).right());
    }

    private static boolean isUniqueOn(Plan plan, List<Expr> keys) {
        return switch (plan) {
            case Project project ->
                isUniqueOn(
                        project.input(),
                        keys.stream()
                                .map(key -> Exprs.substitute(key, project.assignments()))
                                .toList());
            case Filter filter -> keepsOneRowOfEach(filter, keys) || isUniqueOn(filter.input(), keys);
            case Aggregate aggregate -> keys.containsAll(aggregate.keys());
            case Limit limit -> limit.count() <= 1;
            default -> false;
        };
    }

    /** The usual way to take each key's latest row: a filter on {@code row_number()}. */
    private static boolean keepsOneRowOfEach(Filter filter, List<Expr> keys) {
        if (!(filter.input() instanceof Window window) || !keys.containsAll(window.partitionBy())) {
            return false;
        }
        return Exprs.conjuncts(filter.predicate()).stream()
                .map(Comparison::of)
                .anyMatch(test -> test != null
                        && test.operator().equals("=")
                        && window.measures().stream()
                                .anyMatch(measure -> measure.column().equals(test.operand())
                                        && measure.function().name().equals("row_number")));
    }
}
