package dev.skep.analyze.query;

import dev.skep.analyze.expression.Binder;
import dev.skep.analyze.expression.Clause;
import dev.skep.analyze.expression.Correlation;
import dev.skep.analyze.expression.Place;
import dev.skep.expr.Expr;
import dev.skep.syntax.tree.Expression;

/** A clause over single rows, which may have subqueries. */
record RowClause(Place place, Block block, Deferred deferred) implements Clause {

    /** In the WHERE clause of a subquery, an aggregate can only be one of the query around it. */
    @Override
    public Expr aggregate(Expression.Call call, Binder binder) {
        Correlation correlation = block.correlation();
        if (correlation == null || place != Place.WHERE || !(correlation.outer().clause() instanceof GroupClause)) {
            return Clause.super.aggregate(call, binder);
        }
        return correlation.parameter(correlation.outer().bind(call));
    }

    @Override
    public Expr subquery(Expression subquery, Binder binder) {
        return place.refusesSubqueries()
                ? Clause.super.subquery(subquery, binder)
                : new Subqueries(block, deferred).bind(subquery, binder);
    }

    @Override
    public Expr once(Expr value) {
        return deferred.value(value);
    }
}
