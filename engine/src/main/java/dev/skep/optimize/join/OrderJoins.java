package dev.skep.optimize.join;

import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.optimize.estimate.Estimates;
import dev.skep.optimize.rule.Rule;
import dev.skep.plan.Join;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Takes each tree of inner joins apart, and puts it together again in the cheapest order found. */
public final class OrderJoins {
    private final Estimates estimates;

    public OrderJoins(Estimates estimates) {
        this.estimates = estimates;
    }

    public Plan reorder(Plan plan) {
        if (!isInner(plan)) {
            return Rule.mapInputs(plan, this::reorder);
        }
        List<Plan> relations = new ArrayList<>();
        List<Expr> conjuncts = new ArrayList<>();
        Map<Column, Expr> computed = new HashMap<>();
        flatten(plan, relations, conjuncts, computed);
        if (relations.size() > Long.SIZE - 1) {
            return Rule.mapInputs(plan, this::reorder);
        }
        relations.replaceAll(this::reorder);
        JoinGraph graph = new JoinGraph(relations, conjuncts, estimates);
        Plan joined = graph.plan(JoinSearch.best(graph));
        List<Column> output = plan.output();
        return new Project(
                joined,
                output,
                output.stream()
                        .map(column -> Exprs.substitute(column, computed))
                        .toList());
    }

    private static boolean isInner(Plan plan) {
        return plan instanceof Join join
                && join.kind() == Join.Kind.INNER
                && join.strategy() == Join.Strategy.ANY
                && Exprs.isDeterministic(join.condition());
    }

    /** A projection between joins is lifted above them all: {@code computed} gets its columns in the relations' terms. */
    private static void flatten(Plan plan, List<Plan> relations, List<Expr> conjuncts, Map<Column, Expr> computed) {
        if (plan instanceof Join join && isInner(join)) {
            join.inputs().forEach(side -> flatten(side, relations, conjuncts, computed));
            conjuncts.addAll(Exprs.conjuncts(Exprs.substitute(join.condition(), computed)));
        } else if (plan instanceof Project project
                && isInner(project.input())
                && project.expressions().stream().allMatch(Exprs::isDeterministic)) {
            flatten(project.input(), relations, conjuncts, computed);
            project.assignments()
                    .forEach((column, expression) -> computed.put(column, Exprs.substitute(expression, computed)));
        } else {
            relations.add(plan);
        }
    }
}
