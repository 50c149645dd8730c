package dev.skep.optimize.rule;

import dev.skep.expr.Column;
import dev.skep.expr.Exprs;
import dev.skep.plan.Join;
import dev.skep.plan.Limit;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.plan.Sort;
import dev.skep.plan.TopN;
import dev.skep.plan.Union;
import java.util.List;

/** A limit goes below a projection, and the sides of a union or a left join need make no more rows than it takes. */
public final class PushDownLimit implements Rule {
    @Override
    public Plan apply(Plan plan) {
        if (!(plan instanceof Limit limit)) {
            return plan;
        }
        if (limit.input() instanceof Project project
                && project.expressions().stream().allMatch(Exprs::isDeterministic)) {
            // Below a projection that drops columns, the limit would copy those too; only a sort makes that pay.
            if (!isSorted(project.input())) {
                return plan;
            }
            // The sort then drops the rows past the end, and what skips the first ones copies no columns of its keys.
            return limit.offset() > 0 && project.expressions().stream().allMatch(Column.class::isInstance)
                    ? limit.withInput(project.withInput(new Limit(project.input(), 0, limit.end())))
                    : project.withInput(limit.withInput(project.input()));
        }
        if (limit.input() instanceof Union union
                && !union.inputs().stream().allMatch(input -> isWithin(input, limit))) {
            return limit.withInput(
                    Rule.mapInputs(union, input -> isWithin(input, limit) ? input : new Limit(input, 0, limit.end())));
        }
        if (limit.input() instanceof Join join && join.kind() == Join.Kind.LEFT && !isWithin(join.left(), limit)) {
            return limit.withInput(join.withInputs(List.of(new Limit(join.left(), 0, limit.end()), join.right())));
        }
        return plan;
    }

    private static boolean isSorted(Plan plan) {
        return plan instanceof Sort || (plan instanceof Project project && isSorted(project.input()));
    }

    private static boolean isWithin(Plan plan, Limit limit) {
        return (plan instanceof Limit inner && inner.count() <= limit.end())
                || (plan instanceof TopN top && top.count() <= limit.end())
                || (plan instanceof Project project && isWithin(project.input(), limit));
    }
}
