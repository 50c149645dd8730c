package dev.skep.analyze.expression;

import dev.skep.error.SkepException;
import dev.skep.expr.Expr;
import dev.skep.syntax.tree.Expression;

/** Binds what an expression may hold in its place besides scalar functions of columns, and refuses the rest. */
public interface Clause {
    Place place();

    /** A clause that takes nothing but scalar expressions. */
    static Clause scalar(Place place) {
        return () -> place;
    }

    /** A call of an aggregate function, or of {@code grouping}. */
    default Expr aggregate(Expression.Call call, Binder binder) {
        throw SkepException.invalid(
                call.position(), "the aggregate function " + call.name() + " is not allowed in " + place());
    }

    /** A call with OVER, or of a function that needs it. */
    default Expr window(Expression.Call call, Binder binder) {
        throw SkepException.invalid(
                call.position(), "the window function " + call.name() + " is not allowed in " + place());
    }

    /** A scalar subquery, EXISTS, or a comparison with ANY or ALL rows of a query. */
    default Expr subquery(Expression subquery, Binder binder) {
        throw SkepException.invalid(subquery.position(), "a subquery is not allowed in " + place());
    }

    /** An expression that gives one value for each row however often it is used, which {@code rand()} does not. */
    default Expr once(Expr value) {
        return value;
    }
}
