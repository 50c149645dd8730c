package dev.skep.analyze.query;

import dev.skep.analyze.expression.Binder;
import dev.skep.analyze.expression.Calls;
import dev.skep.analyze.expression.Correlation;
import dev.skep.analyze.scope.Analysis;
import dev.skep.analyze.subquery.Subquery;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Literal;
import dev.skep.plan.Plan;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Query;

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
        Expr value = correlation.outer().bind(comparison.value());
        Plan plan = oneColumn(comparison.query(), inner);
        Expr test = new Calls(block.analysis())
                .scalar(
                        comparison.all() ? opposite(comparison.operator()) : comparison.operator(),
                        correlation.parameter(Exprs.isDeterministic(value) ? value : deferred.value(value)),
                        plan.output().getFirst());
        Expr any = defer(Subquery.Kind.ANY, plan, test, correlation);
        return comparison.all() ? Exprs.not(any) : any;
    }

    private Expr defer(Subquery.Kind kind, Plan plan, Expr test, Correlation correlation) {
        return deferred.subquery(new Subquery(kind, plan, correlation.parameters(), test), correlation.values());
    }

    private static Plan oneColumn(Query query, Block inner) {
        Plan plan = Queries.plan(query, inner);
        if (plan.output().size() != 1) {
            throw Analysis.invalid(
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
