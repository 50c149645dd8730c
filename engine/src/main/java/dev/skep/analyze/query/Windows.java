package dev.skep.analyze.query;

import dev.skep.analyze.expression.Binder;
import dev.skep.analyze.scope.Scope;
import dev.skep.error.SkepException;
import dev.skep.error.Spelling;
import dev.skep.expr.Expr;
import dev.skep.expr.Literal;
import dev.skep.function.FunctionKind;
import dev.skep.function.Signature;
import dev.skep.plan.Window.Frame;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Window;
import dev.skep.type.MapType;
import dev.skep.type.UnionType;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Binds the calls with OVER of one SELECT, which may refer to its WINDOW clause. */
final class Windows {
    private final Map<String, Window> named = new HashMap<>();
    private final Supplier<List<Scope>> keyScopes;

    /** The window of the call whose arguments are being bound, which a {@code lag} or {@code lead} in them shares. */
    private @Nullable Window enclosing;

    /** The scopes are those of a window's keys, which may name earlier items of the select list. */
    Windows(List<Window.Named> definitions, Supplier<List<Scope>> keyScopes) {
        this.keyScopes = keyScopes;
        for (Window.Named definition : definitions) {
            if (named.put(definition.name().name(), definition.window()) != null) {
                throw SkepException.invalid(definition.name().position(), "two windows have this name");
            }
        }
    }

    WindowCall bind(Expression.Call call, Binder binder) {
        FunctionKind kind = binder.calls().kindOf(call);
        if (kind != FunctionKind.WINDOW && kind != FunctionKind.AGGREGATE) {
            throw SkepException.invalid(
                    call.position(), call.name() + " is not a window or aggregate function, so it takes no OVER");
        }
        Window window = window(call);
        Window outside = enclosing;
        enclosing = window;
        List<Expr> arguments = AggregateCalls.arguments(call, binder);
        enclosing = outside;

        Signature function = AggregateCalls.resolve(call, arguments, true, binder);
        Binder keys = binder.with(keyScopes.get());
        List<Ordering.Key> order = window.orderBy().stream()
                .map(item -> Ordering.key(binder.calls().fold(keys.bind(item.key())), item, binder.analysis()))
                .filter(key -> !(key.value() instanceof Literal))
                .toList();
        List<Expr> partitionBy = keys.bindAll(window.partitionBy()).stream()
                .filter(key -> !(key instanceof Literal))
                .distinct()
                .toList();
        for (Expr key : partitionBy) {
            if (key.type() instanceof MapType || key.type() instanceof UnionType) {
                throw SkepException.mismatch(window.position(), "a window cannot be partitioned by a " + key.type());
            }
        }
        Frame frame = Frames.of(window, order);
        if (window.frame() != null && !frame.equals(Frame.WHOLE) && ignoresFrame(call, kind)) {
            throw SkepException.invalid(
                    window.position(), call.name() + " sees the whole partition, so it takes no ROWS or RANGE");
        }
        return new WindowCall(
                function,
                binder.calls().convert(arguments, function.parameters()),
                call.distinct(),
                call.ignoreNulls(),
                new WindowCall.Spec(partitionBy, order),
                frame);
    }

    private static boolean ignoresFrame(Expression.Call call, FunctionKind kind) {
        return kind == FunctionKind.WINDOW
                && call.over() != null
                && !call.name().endsWith("_value");
    }

    private Window window(Expression.Call call) {
        if (call.over() != null && enclosing != null) {
            throw SkepException.invalid(
                    call.position(), "a window function cannot be an argument of another. Use a subquery");
        }
        if (call.over() != null) {
            return resolve(call.over(), new HashSet<>());
        }
        if (enclosing == null || !(call.name().equals("lag") || call.name().equals("lead"))) {
            throw SkepException.invalid(call.position(), call.name() + " needs an OVER clause");
        }
        return enclosing;
    }

    /** The window with whatever it leaves out taken from the one that it names. */
    private Window resolve(Window window, Set<String> seen) {
        Identifier name = window.base();
        if (name == null) {
            return window;
        }
        Window definition = named.get(name.name());
        if (definition == null) {
            throw SkepException.invalid(
                    name.position(),
                    "there is no window '" + name.name() + "'" + Spelling.didYouMean(name.name(), named.keySet()));
        }
        if (!seen.add(name.name())) {
            throw SkepException.invalid(name.position(), "window '" + name.name() + "' is defined in terms of itself");
        }
        Window base = resolve(definition, seen);
        return new Window(
                null,
                window.partitionBy().isEmpty() ? base.partitionBy() : window.partitionBy(),
                window.orderBy().isEmpty() ? base.orderBy() : window.orderBy(),
                window.frame() == null ? base.frame() : window.frame(),
                window.position());
    }
}
