package dev.skep.analyze.query;

import dev.skep.analyze.scope.Analysis;
import dev.skep.analyze.subquery.Subquery;
import dev.skep.analyze.subquery.SubqueryJoin;
import dev.skep.expr.Call;
import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Literal;
import dev.skep.plan.Filter;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.type.Type;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * The parts of a query's expressions that need a node of their own: subqueries, window functions, and values that must
 * be computed only once. An expression reads a column in place of each, and the node is added to the plan when the
 * first expression that reads the column is.
 */
public final class Deferred {
    /** How to compute a column from its operands, which are expressions of the query. */
    private sealed interface Step {
        List<Expr> operands();
    }

    private record ValueStep(List<Expr> operands) implements Step {}

    private record SubqueryStep(Subquery subquery, List<Expr> operands) implements Step {}

    private record WindowStep(WindowCall call, List<Expr> operands) implements Step {}

    private final Analysis analysis;
    private final Map<Column, Step> steps = new LinkedHashMap<>();
    private final Map<WindowCall, Column> windows = new HashMap<>();
    private UnaryOperator<Expr> overGroups = operand -> operand;

    Deferred(Analysis analysis) {
        this.analysis = analysis;
    }

    Column value(Expr value) {
        return add("_value", value.type(), new ValueStep(List.of(value)));
    }

    Column subquery(Subquery subquery, List<Expr> arguments) {
        return add("_subquery", subquery.type(), new SubqueryStep(subquery, arguments));
    }

    Column window(WindowCall call) {
        var step = new WindowStep(call, call.operands());
        return step.operands.stream().allMatch(Exprs::isDeterministic)
                ? windows.computeIfAbsent(
                        call, _ -> add(call.function().name(), call.function().result(), step))
                : add(call.function().name(), call.function().result(), step);
    }

    /** From now on the rows are groups, so the operands of what is still to be attached must be rewritten. */
    void continueOverGroups(UnaryOperator<Expr> rewrite) {
        overGroups = rewrite;
    }

    /** The plan with all the deferred columns that the expressions read. */
    public Plan attach(Plan input, List<? extends Expr> expressions) {
        if (steps.isEmpty()) {
            return input;
        }
        Set<Column> read = new LinkedHashSet<>();
        expressions.forEach(expression -> Exprs.collect(expression, read));
        Plan plan = input;
        // A window's operands may read other windows of the same expressions, so all operands come first.
        for (Column column : read) {
            if (steps.get(column) instanceof WindowStep step) {
                plan = attach(plan, operands(step));
            }
        }
        for (Column column : read) {
            Step step = steps.get(column);
            if (step != null && !(step instanceof WindowStep)) {
                steps.remove(column);
                List<Expr> operands = operands(step);
                plan = attach(plan, operands);
                plan = step instanceof SubqueryStep(Subquery subquery, var _)
                        ? new SubqueryJoin(analysis, plan, subquery, operands).asColumn(column)
                        : Project.extend(plan, List.of(column), operands);
            }
        }
        Map<Column, WindowCall> calls = new LinkedHashMap<>();
        for (Column column : read) {
            if (steps.remove(column) instanceof WindowStep step) {
                calls.put(column, step.call.map(overGroups));
            }
        }
        return WindowCall.plan(plan, calls, analysis);
    }

    /** The plan with the columns of all window functions that are not attached yet. */
    Plan attachWindows(Plan input) {
        return attach(
                input,
                steps.keySet().stream()
                        .filter(column -> steps.get(column) instanceof WindowStep)
                        .toList());
    }

    /** The rows that meet the predicate. Terms without subqueries come first, so that subqueries see fewer rows. */
    Plan filter(Plan input, Expr predicate) {
        Map<Boolean, List<Expr>> terms = Exprs.conjuncts(predicate).stream()
                .collect(Collectors.partitioningBy(term -> Collections.disjoint(steps.keySet(), Exprs.columns(term))));
        Plan plan = Filter.of(input, terms.getOrDefault(true, List.of()));
        for (Expr term : terms.getOrDefault(false, List.of())) {
            boolean negated = term instanceof Call call && call.name().equals("not");
            if ((negated ? term.children().getFirst() : term) instanceof Column column
                    && steps.get(column) instanceof SubqueryStep step
                    && SubqueryJoin.canFilter(step.subquery, negated)) {
                List<Expr> operands = operands(step);
                plan = new SubqueryJoin(analysis, attach(plan, operands), step.subquery, operands).asFilter(negated);
                // The select list may read the same column through an alias, and its value is known now.
                steps.put(column, new ValueStep(List.of(negated ? Literal.FALSE : Literal.TRUE)));
            } else {
                plan = new Filter(attach(plan, List.of(term)), term);
            }
        }
        return plan;
    }

    private List<Expr> operands(Step step) {
        return step.operands().stream().map(overGroups).toList();
    }

    private Column add(String name, Type type, Step step) {
        Column column = analysis.column(name, type);
        steps.put(column, step);
        return column;
    }
}
