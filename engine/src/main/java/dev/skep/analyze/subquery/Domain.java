package dev.skep.analyze.subquery;

import dev.skep.analyze.scope.Analysis;
import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.plan.Aggregate;
import dev.skep.plan.Join;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.plan.Shared;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The values that a subquery's parameters take. Where a correlation cannot be lifted as a predicate, the subquery is
 * joined with these values and so computed for all of them at once (Neumann and Kemper, "Unnesting Arbitrary Queries").
 */
final class Domain {
    /** A plan in which the parameters are real columns, each standing for its key in the map. */
    record Bound(Plan plan, Map<Column, Column> columns) {
        List<Column> keys() {
            return List.copyOf(columns.values());
        }

        Expr substitute(Expr expression) {
            return Exprs.substitute(expression, columns);
        }

        List<Expr> substitute(List<Expr> expressions) {
            return expressions.stream().map(this::substitute).toList();
        }

        /** A plan that has these columns, as a lifted one. */
        Lifted lifted(Plan result) {
            List<Expr> predicates = new ArrayList<>();
            columns.forEach((parameter, column) -> predicates.add(Exprs.test("<=>", column, parameter)));
            return new Lifted(result, predicates);
        }
    }

    private final Analysis analysis;
    private final Plan outer;
    private final Map<Column, Expr> values;
    private final int id;
    private boolean used;

    /** The values are expressions over the outer plan, by parameter. */
    Domain(Analysis analysis, Plan outer, Map<Column, Expr> values) {
        this.analysis = analysis;
        this.outer = outer;
        this.values = values;
        this.id = analysis.uniqueNumber();
    }

    /** The outer plan, which is computed only once if the domain reads it too. Call it last. */
    Plan outer() {
        return used ? new Shared(id, outer, outer.output(), outer.output()) : outer;
    }

    /** One row for each distinct combination of values. */
    Bound rows() {
        used = true;
        Set<Column> read = new LinkedHashSet<>();
        values.values().forEach(value -> Exprs.collect(value, read));
        read.retainAll(new HashSet<>(outer.output()));
        Map<Column, Column> renamed = new LinkedHashMap<>();
        read.forEach(column -> renamed.put(column, analysis.copy(column)));
        Plan use = new Shared(id, outer, List.copyOf(read), List.copyOf(renamed.values()));

        Map<Column, Column> columns = new LinkedHashMap<>();
        List<Expr> expressions = new ArrayList<>();
        values.forEach((parameter, value) -> {
            columns.put(parameter, analysis.copy(parameter));
            expressions.add(Exprs.substitute(value, renamed));
        });
        List<Column> keys = List.copyOf(columns.values());
        return new Bound(new Aggregate(new Project(use, keys, expressions), keys, List.of()), columns);
    }

    /** Each row beside each combination of values for which it counts. */
    Bound bind(Lifted input) {
        Bound rows = rows();
        Expr condition = rows.substitute(Exprs.and(input.predicates()));
        return new Bound(new Join(Join.Kind.INNER, input.plan(), rows.plan(), condition), rows.columns());
    }
}
