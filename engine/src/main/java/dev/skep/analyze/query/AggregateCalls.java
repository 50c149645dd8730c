package dev.skep.analyze.query;

import dev.skep.analyze.expression.Binder;
import dev.skep.error.SkepException;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Literal;
import dev.skep.function.Argument;
import dev.skep.function.FunctionContext;
import dev.skep.function.Signature;
import dev.skep.function.aggregate.Aggregates;
import dev.skep.function.user.UserCall;
import dev.skep.function.user.UserCode;
import dev.skep.function.user.UserFunction;
import dev.skep.function.window.WindowFunctions;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Query;
import dev.skep.type.Primitive;
import java.util.ArrayList;
import java.util.List;

/** Binds the arguments of aggregate and window functions. */
final class AggregateCalls {
    private AggregateCalls() {}

    static Signature resolve(Expression.Call call, List<Expr> bound, boolean windowed, Binder binder) {
        List<Argument> arguments = Exprs.arguments(bound);
        FunctionContext context = binder.analysis().context();
        UserFunction user = binder.calls().userFunction(call);
        if (user != null) {
            if (!call.withinGroup().isEmpty()) {
                throw SkepException.notSupported("WITHIN GROUP with a function from a jar");
            }
            return UserCode.load()
                    .resolve(new UserCall(user, call.distinct(), isStar(call), windowed), arguments, context);
        }
        String name = call.withinGroup().isEmpty() ? call.name() : call.name() + " within group";
        return windowed
                ? WindowFunctions.resolve(name, arguments, context)
                : Aggregates.resolve(name, arguments, context);
    }

    private static boolean isStar(Expression.Call call) {
        return call.arguments().size() == 1 && call.arguments().getFirst() instanceof Expression.Star;
    }

    /** The written arguments, and then for each key of WITHIN GROUP its value, direction and place of NULLs. */
    static List<Expr> arguments(Expression.Call call, Binder binder) {
        if (isStar(call)) {
            if (call.distinct()) {
                throw SkepException.invalid(call.position(), "DISTINCT needs the columns named, not '*'");
            }
            if (!call.name().equals("count") && binder.calls().userFunction(call) == null) {
                throw SkepException.invalid(call.position(), "only count takes '*' as its argument");
            }
            return List.of();
        }
        if (call.name().equals("count") && call.arguments().size() != 1 && !call.distinct()) {
            throw SkepException.invalid(call.position(), "count takes '*', one argument, or DISTINCT and several");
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
