package dev.skep.optimize.rule;

import dev.skep.expr.Exprs;
import dev.skep.expr.Literal;
import dev.skep.plan.Aggregate;
import dev.skep.plan.Filter;
import dev.skep.plan.Join;
import dev.skep.plan.Limit;
import dev.skep.plan.Plan;
import dev.skep.plan.Transform;
import dev.skep.plan.Unary;
import dev.skep.plan.Union;
import dev.skep.plan.Values;
import java.util.List;

/** What can have no rows is not run. */
public final class RemoveEmpty implements Rule {
    @Override
    public Plan apply(Plan plan) {
        if (plan instanceof Union(var inputs, var output) && inputs.stream().anyMatch(RemoveEmpty::isEmpty)) {
            List<Plan> left = inputs.stream().filter(input -> !isEmpty(input)).toList();
            return left.isEmpty() ? Values.empty(output) : new Union(left, output);
        }
        return yieldsNothing(plan) ? Values.empty(plan.output()) : plan;
    }

    private static boolean yieldsNothing(Plan plan) {
        if (plan instanceof Join join) {
            return (isEmpty(join.left()) && !join.kind().keepsRight())
                    || (isEmpty(join.right()) && !join.kind().keepsLeft());
        }
        if ((plan instanceof Filter(var _, Literal truth) && !Exprs.isTrue(truth))
                || (plan instanceof Limit limit && limit.count() == 0)) {
            return true;
        }
        boolean makesRowsOfNothing = plan instanceof Transform
                || (plan instanceof Aggregate aggregate && aggregate.keys().isEmpty());
        return plan instanceof Unary node && !makesRowsOfNothing && isEmpty(node.input());
    }

    private static boolean isEmpty(Plan plan) {
        return plan instanceof Values values && values.rows().isEmpty();
    }
}
