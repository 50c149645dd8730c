package dev.skep.analyze.subquery;

import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Literal;
import dev.skep.plan.Aggregate;
import dev.skep.plan.Filter;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A plan that is an aggregate without keys under filters and projections, and so has at most one row.
 *
 * @param exists whether it has that row, over the aggregate's columns
 * @param values its columns, over the aggregate's
 */
record OneRow(Aggregate aggregate, Expr exists, Map<Column, Expr> values) {
    /** The plan in this form, or null if it has another. */
    static @Nullable OneRow of(Plan plan) {
        if (plan instanceof Aggregate aggregate && aggregate.keys().isEmpty()) {
            return new OneRow(aggregate, Literal.TRUE, Map.of());
        }
        if (plan instanceof Filter(Plan input, Expr predicate) && Exprs.isDeterministic(predicate)) {
            OneRow row = of(input);
            return row == null
                    ? null
                    : new OneRow(
                            row.aggregate, Exprs.and(row.exists, Exprs.substitute(predicate, row.values)), row.values);
        }
        if (plan instanceof Project project && project.expressions().stream().allMatch(Exprs::isDeterministic)) {
            OneRow row = of(project.input());
            if (row != null) {
                Map<Column, Expr> values = project.assignments();
                values.replaceAll((_, expression) -> Exprs.substitute(expression, row.values));
                return new OneRow(row.aggregate, row.exists, values);
            }
        }
        return null;
    }
}
