package dev.skep.optimize.aggregate;

import dev.skep.expr.Case;
import dev.skep.expr.Exprs;
import dev.skep.expr.Literal;
import dev.skep.optimize.rule.Rule;
import dev.skep.plan.Aggregate;
import dev.skep.plan.Plan;
import java.util.List;
import java.util.Set;

/** An aggregate that passes over NULL needs only the rows for which {@code CASE WHEN c THEN x END} gives {@code x}. */
public final class CaseToFilter implements Rule {
    private static final Set<String> PASSING_OVER_NULL = Set.of("sum", "count", "avg", "min", "max");

    @Override
    public Plan apply(Plan plan) {
        if (!(plan instanceof Aggregate(var input, var keys, var measures))) {
            return plan;
        }
        List<Aggregate.Measure> filtered =
                measures.stream().map(CaseToFilter::filtered).toList();
        return filtered.equals(measures) ? plan : new Aggregate(input, keys, filtered);
    }

    /** An argument is evaluated for the rows that its filter drops too, so it must be one that cannot fail. */
    private static Aggregate.Measure filtered(Aggregate.Measure measure) {
        return PASSING_OVER_NULL.contains(measure.function().name())
                        && !measure.distinct()
                        && Exprs.isTrue(measure.filter())
                        && measure.arguments().size() == 1
                        && measure.arguments().getFirst()
                                instanceof Case(var conditions, var results, Literal otherwise)
                        && otherwise.value() == null
                        && conditions.size() == 1
                        && Exprs.isDeterministic(conditions.getFirst())
                        && results.getFirst().children().isEmpty()
                ? measure.with(results, conditions.getFirst())
                : measure;
    }
}
