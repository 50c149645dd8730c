package dev.skep.analyze.expression;

import dev.skep.analyze.scope.Macro;
import dev.skep.error.SkepException;
import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Literal;
import dev.skep.function.user.UserFunction;
import dev.skep.syntax.Parser;
import dev.skep.syntax.tree.Expression;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Binds a call by what its name is: a special form, a macro, or a scalar, aggregate or window function. */
record FunctionCalls(Binder binder) {
    Expr bind(Expression.Call call) {
        if (call.over() != null) {
            return binder.clause().window(call, binder);
        }
        Macro macro = binder.analysis().environment().macro(call.name());
        if (macro != null) {
            return expand(macro, plain(call));
        }
        if (call.name().equals("grouping") || !call.withinGroup().isEmpty()) {
            return binder.clause().aggregate(call, binder);
        }
        UserFunction user = binder.calls().userFunction(call);
        Expr form = user == null ? specialForm(call) : null;
        if (form != null) {
            return form;
        }
        return switch (binder.calls().kindOf(call)) {
            case SCALAR -> {
                List<Expr> arguments = binder.arguments(plain(call).arguments());
                yield user != null
                        ? binder.calls().scalar(user, arguments)
                        : binder.calls().scalar(call.name(), arguments);
            }
            case AGGREGATE -> binder.clause().aggregate(call, binder);
            case WINDOW -> binder.clause().window(call, binder);
            case TABLE ->
                throw SkepException.invalid(
                        call.position(),
                        call.name() + " makes rows, so it must be all of the select list or be in a LATERAL VIEW");
        };
    }

    /** A call that is another way to write some syntax, or null. */
    private @Nullable Expr specialForm(Expression.Call call) {
        var conditionals = new Conditionals(binder);
        return switch (call.name()) {
            case "if" -> conditionals.ifElse(arguments(call, 3, 3));
            case "nvl" -> conditionals.nvl(arguments(call, 1, Integer.MAX_VALUE));
            case "coalesce" -> conditionals.coalesce(arguments(call, 1, Integer.MAX_VALUE));
            case "json_read" -> jsonRead(arguments(call, 2, 2));
            case "nullif" -> conditionals.nullIf(arguments(call, 2, 2));
            case "and" -> binder.bind(new Expression.And(arguments(call, 2, Integer.MAX_VALUE), call.position()));
            case "or" -> binder.bind(new Expression.Or(arguments(call, 2, Integer.MAX_VALUE), call.position()));
            case "in" -> {
                List<Expression> all = arguments(call, 2, Integer.MAX_VALUE);
                yield binder.bind(new Expression.InList(all.getFirst(), all.subList(1, all.size()), call.position()));
            }
            case "boolean",
                    "tinyint",
                    "smallint",
                    "int",
                    "bigint",
                    "float",
                    "double",
                    "string",
                    "binary",
                    "date",
                    "timestamp",
                    "decimal" -> cast(call, Parser.parseType(call.name()));
            case "udftoboolean" -> cast(call, Primitive.BOOLEAN);
            case "udftobyte" -> cast(call, Primitive.TINYINT);
            case "udftoshort" -> cast(call, Primitive.SMALLINT);
            case "udftointeger" -> cast(call, Primitive.INT);
            case "udftolong" -> cast(call, Primitive.BIGINT);
            case "udftofloat" -> cast(call, Primitive.FLOAT);
            case "udftodouble" -> cast(call, Primitive.DOUBLE);
            case "surrogate_key" -> surrogateKey(call);
            default -> null;
        };
    }

    private Expr cast(Expression.Call call, Type type) {
        return binder.calls().cast(binder.bind(arguments(call, 1, 1).getFirst()), type);
    }

    /** Hive's two arguments say how a key's bits are shared among writes and tasks, which one counter has no use for. */
    private Expr surrogateKey(Expression.Call call) {
        List<Expr> bits = binder.arguments(arguments(call, 0, 2));
        if (bits.size() == 1 || !bits.stream().allMatch(bit -> bit instanceof Literal && bit.type() == Primitive.INT)) {
            throw SkepException.invalid(call.position(), "surrogate_key takes no arguments, or two constant integers");
        }
        Path folder = binder.analysis().environment().systemFolder();
        return binder.calls().scalar("surrogate_key", new Literal(Primitive.STRING, folder.toString()));
    }

    private Expr jsonRead(List<Expression> arguments) {
        if (!(binder.calls().fold(binder.bind(arguments.get(1))) instanceof Literal literal
                && literal.value() instanceof String type)) {
            throw SkepException.invalid(
                    arguments.get(1).position(), "json_read needs the name of a type here, as a constant string");
        }
        // A field's name is written bare here, even if it has blanks in it.
        Type result = Parser.parseType(type.replaceAll("(?<=[<,])\\s*([^<>,:`()]+?)\\s*:", "`$1`:"));
        return binder.calls().scalar("json_read", binder.bind(arguments.getFirst()), new Literal(result, null));
    }

    private Expr expand(Macro macro, Expression.Call call) {
        List<Column> parameters = macro.parameters();
        List<Expression> arguments = arguments(call, parameters.size(), parameters.size());
        Map<Column, Expr> values = new HashMap<>();
        for (int i = 0; i < parameters.size(); i++) {
            values.put(
                    parameters.get(i),
                    binder.calls()
                            .cast(
                                    binder.reused(arguments.get(i)),
                                    parameters.get(i).type()));
        }
        return Exprs.substitute(macro.body(), values);
    }

    private static List<Expression> arguments(Expression.Call call, int least, int most) {
        int count = plain(call).arguments().size();
        if (count < least || count > most) {
            throw SkepException.invalid(
                    call.position(),
                    "%s takes %s%d argument%s, not %d"
                            .formatted(
                                    call.name(),
                                    least == most ? "" : "at least ",
                                    least,
                                    least == 1 ? "" : "s",
                                    count));
        }
        return call.arguments();
    }

    private static Expression.Call plain(Expression.Call call) {
        if (call.distinct()) {
            throw SkepException.invalid(
                    call.position(), call.name() + " is not an aggregate function, so it takes no DISTINCT");
        }
        return call;
    }
}
