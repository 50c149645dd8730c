package dev.skep.analyze.query;

import dev.skep.analyze.scope.Analysis;
import dev.skep.analyze.scope.Projection;
import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.function.Signature;
import dev.skep.plan.Plan;
import dev.skep.plan.SortKey;
import dev.skep.plan.Window;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** A bound call of a window function. */
record WindowCall(
        Signature function,
        List<Expr> arguments,
        boolean distinct,
        boolean ignoreNulls,
        Spec spec,
        Window.Frame frame) {
    /** What calls must have in common to share one sort. */
    record Spec(List<Expr> partitionBy, List<Ordering.Key> orderBy) {}

    List<Expr> operands() {
        List<Expr> operands = new ArrayList<>(arguments);
        operands.addAll(spec.partitionBy);
        spec.orderBy.forEach(key -> operands.add(key.value()));
        return operands;
    }

    WindowCall map(UnaryOperator<Expr> rewrite) {
        var rewritten = new Spec(
                spec.partitionBy.stream().map(rewrite).toList(),
                spec.orderBy.stream()
                        .map(key -> key.with(rewrite.apply(key.value())))
                        .toList());
        return new WindowCall(
                function, arguments.stream().map(rewrite).toList(), distinct, ignoreNulls, rewritten, frame);
    }

    /** The input with a column for each call, from one node for each different partitioning and order. */
    static Plan plan(Plan input, Map<Column, WindowCall> calls, Analysis analysis) {
        Map<Spec, List<Window.Measure>> bySpec = new LinkedHashMap<>();
        calls.forEach((column, call) -> bySpec.computeIfAbsent(call.spec, _ -> new ArrayList<>())
                .add(new Window.Measure(
                        column, call.function, call.arguments, call.distinct, call.ignoreNulls, call.frame)));
        Plan plan = input;
        for (Map.Entry<Spec, List<Window.Measure>> entry : bySpec.entrySet()) {
            var projection = new Projection(analysis);
            List<Column> partitionBy = projection.columns(entry.getKey().partitionBy);
            List<SortKey> orderBy = Ordering.columns(entry.getKey().orderBy, projection);
            plan = new Window(projection.over(plan), partitionBy, orderBy, entry.getValue());
        }
        return plan;
    }
}
