package dev.skep.analyze.subquery;

import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.plan.Plan;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A correlated plan with its correlation taken out: for given parameters, the original's rows are those of this plan
 * that meet the predicates. The plan reads no parameter, and may have more columns than the original.
 */
record Lifted(Plan plan, List<Expr> predicates) {
    static Lifted none(Plan plan) {
        return new Lifted(plan, List.of());
    }

    Lifted with(Plan newPlan) {
        return new Lifted(newPlan, predicates);
    }

    Lifted and(List<Expr> more) {
        return new Lifted(
                plan, Stream.concat(predicates.stream(), more.stream()).toList());
    }

    Lifted substitute(Plan newPlan, Map<Column, ? extends Expr> replacements) {
        return new Lifted(
                newPlan,
                predicates.stream()
                        .map(each -> Exprs.substitute(each, replacements))
                        .toList());
    }
}
