package dev.skep.optimize.rule;

import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import java.util.Map;
import java.util.Set;

/** Two projections in a row are one, and a projection that changes nothing is none. */
public final class MergeProjects implements Rule {
    private static final int MAX_COPIED_NODES = 64;

    @Override
    public Plan apply(Plan plan) {
        if (!(plan instanceof Project(var input, var output, var expressions))) {
            return plan;
        }
        if (expressions.equals(output) && output.equals(input.output())) {
            return input;
        }
        if (!(input instanceof Project below)) {
            return plan;
        }
        Map<Column, Expr> assignments = below.assignments();
        boolean onlyRenames = expressions.stream().allMatch(Column.class::isInstance)
                && Set.copyOf(expressions).size() == output.size();
        if (!onlyRenames && !below.expressions().stream().allMatch(MergeProjects::isCopyable)) {
            return plan;
        }
        return new Project(
                below.input(),
                output,
                expressions.stream()
                        .map(expression -> Exprs.substitute(expression, assignments))
                        .toList());
    }

    /** Whether an expression may stand in for its column: copies must agree, and must not let plans grow without bound. */
    static boolean isCopyable(Expr expression) {
        return Exprs.isDeterministic(expression) && Exprs.size(expression) <= MAX_COPIED_NODES;
    }
}
