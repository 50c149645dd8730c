package dev.skep.optimize.aggregate;

import dev.skep.expr.Column;
import dev.skep.expr.Columns;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.function.FunctionContext;
import dev.skep.optimize.estimate.Estimates;
import dev.skep.optimize.rule.Rule;
import dev.skep.plan.Aggregate;
import dev.skep.plan.Join;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.plan.TwoSteps;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Facts that are joined only to be grouped by the other side's strings are first grouped by their join keys. A state
 * that the join repeats is merged as often, just as its rows would have been counted.
 */
public record GroupBeforeJoin(Estimates estimates, Columns columns, FunctionContext context) implements Rule {
    /** A further grouping by numbers costs about as much for a row as this many strings among the keys do. */
    private static final double COST_IN_STRINGS = 2;

    @Override
    public Plan apply(Plan plan) {
        if (!(plan instanceof Aggregate aggregate && TwoSteps.canGroupEarly(aggregate))) {
            return plan;
        }
        List<Column> inputColumns = aggregate.input().output();
        Project project = aggregate.input() instanceof Project found
                ? found
                : new Project(aggregate.input(), inputColumns, List.copyOf(inputColumns));
        if (!(project.input() instanceof Join)
                || !project.expressions().stream().allMatch(Exprs::isDeterministic)) {
            return plan;
        }
        List<Expr> keys = aggregate.keys().stream()
                .map(key -> Exprs.substitute(key, project.assignments()))
                .toList();
        Set<Column> keyColumns = new LinkedHashSet<>();
        keys.forEach(key -> Exprs.collect(key, keyColumns));
        long strings =
                keyColumns.stream().filter(column -> column.type().isText()).count();
        if (strings == 0 || estimates.rows(project.input()) < TwoSteps.MIN_ROWS) {
            return plan;
        }
        TwoSteps steps = new TwoSteps(aggregate, columns, context);
        Plan joined = new Descent(
                        steps,
                        project.assignments(),
                        TwoSteps.columnsRead(aggregate, project.assignments()),
                        1 + COST_IN_STRINGS / strings,
                        estimates)
                .below(project.input(), keyColumns);
        if (joined == null) {
            return plan;
        }
        List<Expr> expressions = new ArrayList<>(keys);
        expressions.addAll(steps.states());
        return steps.last(new Project(joined, Plan.concat(aggregate.keys(), steps.states()), expressions));
    }

    /** Follows the measures' columns down the joins to the first place where grouping pays. */
    private record Descent(
            TwoSteps steps,
            Map<Column, Expr> assignments,
            Set<Column> measured,
            double minReduction,
            Estimates estimates) {
        @Nullable
        Plan below(Plan plan, Set<Column> neededAbove) {
            if (plan instanceof Project(var input, var output, var expressions) && expressions.equals(output)) {
                Plan grouped = below(input, neededAbove);
                return grouped == null
                        ? null
                        : Project.keep(
                                grouped,
                                Plan.concat(
                                        output.stream()
                                                .filter(neededAbove::contains)
                                                .toList(),
                                        steps.states()));
            }
            if (!(plan instanceof Join join)
                    || join.kind() != Join.Kind.INNER
                    || !Exprs.isDeterministic(join.condition())
                    || !join.left().output().containsAll(measured)) {
                return null;
            }
            Set<Column> needed = new HashSet<>(neededAbove);
            Exprs.collect(join.condition(), needed);
            List<Column> keys =
                    join.left().output().stream().filter(needed::contains).toList();
            boolean pays = !keys.isEmpty()
                    && keys.stream().noneMatch(key -> key.type().isText())
                    && estimates.distinct(join.left(), keys) * minReduction <= estimates.rows(join.left());
            Plan left = pays ? steps.first(join.left(), keys, assignments) : below(join.left(), needed);
            return left == null ? null : join.withInputs(List.of(left, join.right()));
        }
    }
}
