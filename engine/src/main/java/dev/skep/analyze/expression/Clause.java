package dev.skep.analyze.expression;

import dev.skep.analyze.scope.Analysis;
import dev.skep.expr.Expr;
import dev.skep.syntax.tree.Expression;

/** The place of an expression, which decides what it may hold besides scalar functions of columns. */
public interface Clause {
    /** For messages: "WHERE", "a join condition". */
    String name();

    /** A clause that takes nothing but scalar expressions. */
    static Clause scalar(String name) {
        return () -> name;
    }

    /** A call of an aggregate function, or of {@code grouping}. */
    default Expr aggregate(Expression.Call call, Binder binder) {
        throw Analysis.invalid(
                call.position(), "the aggregate function " + call.name() + " is not allowed in " + name());
    }

    /** A call with OVER, or of a function that needs it. */
    default Expr window(Expression.Call call, Binder binder) {
        throw Analysis.invalid(call.position(), "the window function " + call.name() + " is not allowed in " + name());
    }

    /** A scalar subquery, EXISTS, or a comparison with ANY or ALL rows of a query. */
    default Expr subquery(Expression subquery, Binder binder) {
        throw Analysis.invalid(subquery.position(), "a subquery is not allowed in " + name());
    }

    /** An expression that gives one value for each row however often it is used, which {@code rand()} does not. */
    default Expr once(Expr value) {
        return value;
    }
}
