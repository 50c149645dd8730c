package dev.skep.optimize.rule;

import dev.skep.expr.Comparison;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.plan.Filter;
import dev.skep.plan.Plan;
import dev.skep.plan.Window;
import java.util.List;

/** A window whose rows are filtered down to the first ranks need not sort those that cannot reach them. */
public final class LimitRanks implements Rule {
    private static final int MAX_RANKS = 10_000;

    @Override
    public Plan apply(Plan plan) {
        if (!(plan instanceof Filter filter && filter.input() instanceof Window window)
                || window.orderBy().isEmpty()
                || !window.measures().stream()
                        .allMatch(measure -> isRank(measure, "row_number", "rank", "dense_rank"))) {
            return plan;
        }
        for (Expr term : Exprs.conjuncts(filter.predicate())) {
            Comparison test = Comparison.of(term);
            if (test != null
                    && test.boundsAbove()
                    && test.value() instanceof Long last
                    && last > 0
                    && last <= MAX_RANKS
                    && last < window.ranksWanted()
                    && window.measures().stream()
                            .anyMatch(measure ->
                                    measure.column().equals(test.operand()) && isRank(measure, "row_number", "rank"))) {
                return filter.withInput(window.wanting(last.intValue()));
            }
        }
        return plan;
    }

    private static boolean isRank(Window.Measure measure, String... names) {
        return List.of(names).contains(measure.function().name());
    }
}
