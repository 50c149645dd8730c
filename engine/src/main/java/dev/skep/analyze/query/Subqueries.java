package dev.skep.analyze.query;

import dev.skep.analyze.expression.Binder;
import dev.skep.analyze.expression.Calls;
import dev.skep.analyze.expression.Correlation;
import dev.skep.analyze.scope.Analysis;
import dev.skep.analyze.scope.Projection;
import dev.skep.analyze.subquery.Subquery;
import dev.skep.config.LanguageSettings;
import dev.skep.error.SkepException;
import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Literal;
import dev.skep.function.Signature;
import dev.skep.function.aggregate.Aggregates;
import dev.skep.plan.Aggregate;
import dev.skep.plan.Plan;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Query;
import java.util.ArrayList;
import java.util.List;

/** Binds the subqueries in expressions. */
record Subqueries(Block block, Deferred deferred) {
    Expr bind(Expression expression, Binder binder) {
        var correlation = new Correlation(binder);
        Block inner = block.correlated(correlation);
        return switch (expression) {
            case Expression.ScalarSubquery(Query query, var _) ->
                defer(Subquery.Kind.SCALAR, oneColumn(query, inner), Literal.TRUE, correlation);
            case Expression.Exists(Query query, var _) ->
                defer(Subquery.Kind.ANY, Queries.plan(query, inner), Literal.TRUE, correlation);
            case Expression.Quantified comparison -> quantified(comparison, inner, correlation);
            default -> throw new IllegalArgumentException("not a subquery: " + expression);
        };
    }

    /** {@code x > ALL} is {@code NOT (x <= ANY)}. */
    private Expr quantified(Expression.Quantified comparison, Block inner, Correlation correlation) {
        if (comparison.value() instanceof Expression.ScalarSubquery) {
            throw SkepException.invalid(comparison.position(), "the value before IN, ANY or ALL cannot be a subquery");
        }
        if (comparison.operator().equals(comparison.all() ? "=" : "!=")
                && !block.analysis().setting(LanguageSettings.PLANNER_FALLBACK).equalsIgnoreCase("ALWAYS")) {
            throw SkepException.invalid(
                    comparison.position(),
                    "HiveQL has neither = ALL nor <> ANY. Compare with the subquery's min and max");
        }
        Expr value = correlation.outer().bind(comparison.value());
        Plan plan = oneColumn(comparison.query(), inner);
        boolean correlated = !correlation.parameters().isEmpty();
        String operator = comparison.all() ? opposite(comparison.operator()) : comparison.operator();
        Column subject = correlation.parameter(Exprs.isDeterministic(value) ? value : deferred.value(value));
        Expr test = new Calls(block.analysis())
                .scalar(operator, subject, plan.output().getFirst());
        Expr any = correlated || operator.equals("=") || subject.type().isNested()
                ? defer(Subquery.Kind.ANY, plan, test, correlation)
                : againstExtremes(plan, test, correlation);
        return comparison.all() ? Exprs.not(any) : any;
    }

    /**
     * An inequality holds for some row if it holds for the least or the greatest, so at most two rows are left to join:
     * one with those values, and one if there is a NULL.
     */
    private Expr againstExtremes(Plan rows, Expr test, Correlation correlation) {
        Analysis analysis = block.analysis();
        List<Expr> compared = List.of(test.children().getLast());
        List<Aggregate.Measure> extremes = new ArrayList<>();
        List<Expr> tests = new ArrayList<>();
        for (String name : List.of("min", "max")) {
            Signature function = Aggregates.resolve(name, Exprs.arguments(compared), analysis.context());
            Column extreme = analysis.column(name, function.result());
            extremes.add(new Aggregate.Measure(extreme, function, compared, false, Literal.TRUE));
            tests.add(test.withChildren(List.of(test.children().getFirst(), extreme)));
        }
        var projection = new Projection(analysis);
        List<Column> keys = List.of(projection.column(Exprs.isNull(compared.getFirst())));
        return defer(
                Subquery.Kind.ANY, new Aggregate(projection.over(rows), keys, extremes), Exprs.or(tests), correlation);
    }

    private Expr defer(Subquery.Kind kind, Plan plan, Expr test, Correlation correlation) {
        return deferred.subquery(new Subquery(kind, plan, correlation.parameters(), test), correlation.values());
    }

    private static Plan oneColumn(Query query, Block inner) {
        Plan plan = Queries.plan(query, inner);
        if (plan.output().size() != 1) {
            throw SkepException.invalid(
                    query.position(),
                    "this subquery must have one column, not " + plan.output().size());
        }
        return plan;
    }

    private static String opposite(String operator) {
        return switch (operator) {
            case "=" -> "<>";
            case "<" -> ">=";
            case "<=" -> ">";
            case ">" -> "<=";
            case ">=" -> "<";
            default -> "=";
        };
    }
}
