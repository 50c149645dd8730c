package dev.skep.analyze.query;

import dev.skep.analyze.expression.Binder;
import dev.skep.analyze.expression.Clause;
import dev.skep.analyze.expression.Place;
import dev.skep.expr.Expr;
import dev.skep.syntax.tree.Expression;
import org.jspecify.annotations.Nullable;

/** A clause that comes after grouping, and so may have aggregates; window functions too, unless it is HAVING. */
record GroupClause(
        RowClause rows, Grouping grouping, @Nullable Windows windows) implements Clause {
    @Override
    public Place place() {
        return rows.place();
    }

    @Override
    public Expr aggregate(Expression.Call call, Binder binder) {
        return grouping.aggregate(call, binder);
    }

    @Override
    public Expr window(Expression.Call call, Binder binder) {
        return windows == null
                ? Clause.super.window(call, binder)
                : rows.deferred().window(windows.bind(call, binder));
    }

    @Override
    public Expr subquery(Expression subquery, Binder binder) {
        return rows.subquery(subquery, binder);
    }

    @Override
    public Expr once(Expr value) {
        return rows.once(value);
    }
}
