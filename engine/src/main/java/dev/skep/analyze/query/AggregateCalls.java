package dev.skep.analyze.query;

import dev.skep.analyze.expression.Binder;
import dev.skep.analyze.scope.Analysis;
import dev.skep.expr.Expr;
import dev.skep.expr.Literal;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Query;
import dev.skep.type.Primitive;
import java.util.ArrayList;
import java.util.List;

/** Binds the arguments of aggregate and window functions. */
final class AggregateCalls {
    private AggregateCalls() {}

    /** The name under which the function is registered. */
    static String name(Expression.Call call) {
        return call.withinGroup().isEmpty() ? call.name() : call.name() + " within group";
    }

    /** The written arguments, and then for each key of WITHIN GROUP its value, direction and place of NULLs. */
    static List<Expr> arguments(Expression.Call call, Binder binder) {
        if (call.arguments().size() == 1 && call.arguments().getFirst() instanceof Expression.Star) {
            if (call.distinct()) {
                throw Analysis.invalid(call.position(), "DISTINCT needs the columns named, not '*'");
            }
            if (!call.name().equals("count")) {
                throw Analysis.invalid(call.position(), "only count takes '*' as its argument");
            }
            return List.of();
        }
        if (call.name().equals("count") && call.arguments().size() != 1 && !call.distinct()) {
            throw Analysis.invalid(call.position(), "count takes '*', one argument, or DISTINCT and several");
        }
        List<Expr> arguments = new ArrayList<>(binder.arguments(call.arguments()));
        for (Query.SortItem item : call.withinGroup()) {
            Ordering.Key key = Ordering.key(binder.bind(item.key()), item, binder.analysis());
            arguments.add(key.value());
            arguments.add(new Literal(Primitive.BOOLEAN, key.descending()));
            arguments.add(new Literal(Primitive.BOOLEAN, key.nullsFirst()));
        }
        return arguments;
    }
}
