package dev.skep.analyze.subquery;

import dev.skep.analyze.scope.Analysis;
import dev.skep.expr.Case;
import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Literal;
import dev.skep.plan.Join;
import dev.skep.plan.Limit;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.plan.Sort;
import dev.skep.plan.Unary;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Joins one subquery to the plan of the query around it. */
public final class SubqueryJoin {
    private final Analysis analysis;
    private final Subquery subquery;
    private final Map<Column, Expr> values = new LinkedHashMap<>();
    private final Parameters parameters;
    private final Domain domain;
    private final Decorrelation decorrelation;

    /** The arguments are the outer plan's value for each of the subquery's parameters. */
    public SubqueryJoin(Analysis analysis, Plan outer, Subquery subquery, List<Expr> arguments) {
        this.analysis = analysis;
        this.subquery = subquery;
        Map<Column, Expr> correlated = new LinkedHashMap<>();
        for (int i = 0; i < arguments.size(); i++) {
            Column parameter = subquery.parameters().get(i);
            values.put(parameter, arguments.get(i));
            if (new Parameters(Set.of(parameter)).readBelow(subquery.plan())) {
                correlated.put(parameter, arguments.get(i));
            }
        }
        this.parameters = new Parameters(correlated.keySet());
        this.domain = new Domain(analysis, outer, correlated);
        this.decorrelation = new Decorrelation(analysis, parameters, domain);
    }

    /** The outer rows, each with the subquery's value in the given column. */
    public Plan asColumn(Column result) {
        OneRow row = OneRow.of(subquery.plan());
        if (row != null) {
            return oneRow(row, result);
        }
        if (subquery.kind() == Subquery.Kind.SCALAR) {
            Lifted inner = decorrelation.lift(subquery.plan());
            Plan joined = new Join(Join.Kind.SINGLE, domain.outer(), inner.plan(), condition(inner));
            return Project.extend(joined, List.of(result), subquery.plan().output());
        }
        Lifted inner = rowsToTest();
        var mark = new Join.Mark(result, outerTerms(subquery.test()));
        return new Join(Join.Kind.MARK, domain.outer(), inner.plan(), condition(inner), mark, Join.Strategy.ANY);
    }

    /** Whether {@link #asFilter} can keep the rows for which the subquery is true, or false if it is negated. */
    public static boolean canFilter(Subquery subquery, boolean negated) {
        // NOT IN is no anti join: a NULL on either side makes it unknown.
        return subquery.kind() == Subquery.Kind.ANY
                && OneRow.of(subquery.plan()) == null
                && (!negated || Exprs.isTrue(subquery.test()));
    }

    public Plan asFilter(boolean negated) {
        Lifted inner = rowsToTest();
        Expr condition = Exprs.and(outerTerms(subquery.test()), condition(inner));
        return new Join(negated ? Join.Kind.ANTI : Join.Kind.SEMI, domain.outer(), inner.plan(), condition);
    }

    private Lifted rowsToTest() {
        if (!Exprs.isTrue(subquery.test())) {
            return decorrelation.lift(subquery.plan());
        }
        // EXISTS cares neither what the rows hold nor how many there are past the first.
        Plan rows = subquery.plan();
        while (rows instanceof Project
                || rows instanceof Sort
                || (rows instanceof Limit limit && limit.offset() == 0 && limit.count() > 0)) {
            rows = ((Unary) rows).input();
        }
        return parameters.readBelow(rows) ? decorrelation.lift(rows) : Lifted.none(new Limit(rows, 0, 1));
    }

    /** Joins the aggregate alone, and computes the rest above the join, where a missing group can count as empty. */
    private Plan oneRow(OneRow row, Column result) {
        Plan joined;
        if (parameters.readBelow(row.aggregate())) {
            EmptyGroups.Renamed measures = EmptyGroups.rename(row.aggregate(), analysis);
            Lifted groups = decorrelation.grouped(measures.aggregate());
            joined = new Join(Join.Kind.LEFT, domain.outer(), groups.plan(), condition(groups));
            joined = Project.extend(joined, row.aggregate().output(), measures.values());
        } else {
            joined = new Join(Join.Kind.INNER, domain.outer(), row.aggregate(), Literal.TRUE);
        }
        boolean scalar = subquery.kind() == Subquery.Kind.SCALAR;
        Expr value = Exprs.substitute(scalar ? subquery.plan().output().getFirst() : subquery.test(), row.values());
        if (!Exprs.isTrue(row.exists())) {
            value = Case.ifElse(row.exists(), value, scalar ? Literal.nullOf(value.type()) : Literal.FALSE);
        }
        return Project.extend(joined, List.of(result), List.of(outerTerms(value)));
    }

    private Expr condition(Lifted inner) {
        return outerTerms(Exprs.and(inner.predicates()));
    }

    private Expr outerTerms(Expr expression) {
        return Exprs.substitute(expression, values);
    }
}
