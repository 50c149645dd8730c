package dev.skep.analyze.subquery;

import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.plan.Aggregate;
import dev.skep.plan.Expand;
import dev.skep.plan.Filter;
import dev.skep.plan.Generate;
import dev.skep.plan.Join;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.plan.Window;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Tells which expressions and plans read a subquery's parameters. */
final class Parameters {
    private final Set<Column> columns;
    private final IdentityHashMap<Plan, Boolean> known = new IdentityHashMap<>();

    Parameters(Set<Column> columns) {
        this.columns = columns;
    }

    boolean readBy(Expr expression) {
        return !Collections.disjoint(columns, Exprs.columns(expression));
    }

    boolean readBy(List<? extends Expr> expressions) {
        return expressions.stream().anyMatch(this::readBy);
    }

    /** Whether an expression reads nothing but parameters. */
    boolean cover(Expr expression) {
        return columns.containsAll(Exprs.columns(expression));
    }

    /** The columns that the expressions read besides parameters. */
    List<Column> others(List<Expr> expressions) {
        Set<Column> read = new LinkedHashSet<>();
        expressions.forEach(expression -> Exprs.collect(expression, read));
        read.removeAll(columns);
        return List.copyOf(read);
    }

    /** Whether the node or any below it reads a parameter. */
    boolean readBelow(Plan plan) {
        if (columns.isEmpty()) {
            return false;
        }
        Boolean reads = known.get(plan);
        if (reads == null) {
            reads = readBy(expressions(plan)) || plan.inputs().stream().anyMatch(this::readBelow);
            known.put(plan, reads);
        }
        return reads;
    }

    /** The node's own expressions. Keys are never parameters themselves, since the analyzer projects them first. */
    static List<Expr> expressions(Plan plan) {
        return switch (plan) {
            case Filter filter -> List.of(filter.predicate());
            case Project project -> project.expressions();
            case Join join ->
                join.mark() == null
                        ? List.of(join.condition())
                        : List.of(join.condition(), join.mark().test());
            case Aggregate aggregate ->
                aggregate.measures().stream()
                        .flatMap(each -> each.arguments().stream())
                        .toList();
            case Window window ->
                window.measures().stream()
                        .flatMap(each -> each.arguments().stream())
                        .toList();
            case Generate generate -> generate.arguments();
            case Expand expand ->
                expand.projections().stream().flatMap(List::stream).toList();
            default -> List.of();
        };
    }
}
