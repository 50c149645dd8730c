package dev.skep.optimize.rule;

import dev.skep.expr.Exprs;
import dev.skep.expr.Literal;
import dev.skep.plan.Aggregate;
import dev.skep.plan.Join;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.plan.Values;

/** A scalar subquery that is not correlated is one row, which can be joined wherever that is best. */
public final class ScalarToCrossJoin implements Rule {
    @Override
    public Plan apply(Plan plan) {
        if (!(plan instanceof Join join && Exprs.isTrue(join.condition()))
                || join.left().equals(Values.ONE_ROW)) {
            return plan;
        }
        if ((join.kind() == Join.Kind.SINGLE || join.kind() == Join.Kind.LEFT) && isOneRow(join.right())) {
            return join.with(Join.Kind.INNER, join.left(), join.right(), Literal.TRUE);
        }
        return join.kind() == Join.Kind.SINGLE
                ? join.with(
                        Join.Kind.INNER,
                        join.left(),
                        join.with(Join.Kind.SINGLE, Values.ONE_ROW, join.right(), Literal.TRUE),
                        Literal.TRUE)
                : plan;
    }

    private static boolean isOneRow(Plan plan) {
        return plan instanceof Project project
                ? isOneRow(project.input())
                : plan instanceof Aggregate total && total.keys().isEmpty();
    }
}
