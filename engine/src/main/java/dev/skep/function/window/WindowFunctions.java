package dev.skep.function.window;

import static dev.skep.function.FunctionKind.WINDOW;
import static dev.skep.type.Primitive.DOUBLE;
import static dev.skep.type.Primitive.INT;

import dev.skep.function.Argument;
import dev.skep.function.Builtin;
import dev.skep.function.FunctionContext;
import dev.skep.function.Invocation;
import dev.skep.function.Signature;
import dev.skep.function.aggregate.Aggregates;
import dev.skep.type.Type;
import java.util.List;

/** The types of the functions that take OVER. */
public final class WindowFunctions {
    private static final String OVER = " OVER (ORDER BY col) FROM (SELECT explode(array(5, 5, 7))) t";

    private WindowFunctions() {}

    /** Resolves an aggregate function too. */
    public static Signature resolve(String name, List<Argument> arguments, FunctionContext context) {
        Invocation call = Invocation.of(name, arguments, context);
        return switch (name) {
            case "row_number", "rank", "dense_rank" -> ranking(call, INT);
            case "percent_rank", "cume_dist" -> ranking(call, DOUBLE);
            case "ntile" -> tile(call);
            case "lead", "lag" -> neighbour(call);
            case "first_value", "last_value" -> edge(call);
            case "sum" ->
                call.count() == 1 && call.type(0).isText()
                        ? signature(call, call.types(), DOUBLE)
                        : Aggregates.resolve(name, arguments, context);
            default -> Aggregates.resolve(name, arguments, context);
        };
    }

    @Builtin(
            kind = WINDOW,
            name = "row_number",
            usage = "row_number() OVER (...)",
            doc = "The row's number in its partition, from 1.",
            example = "SELECT row_number()" + OVER,
            gives = "1\n2\n3")
    @Builtin(
            kind = WINDOW,
            name = "rank",
            usage = "rank() OVER (...), rank(value, ...) WITHIN GROUP (ORDER BY ...)",
            doc = "One more than the number of rows that sort before the row, or before the given values.",
            example = "SELECT rank()" + OVER,
            gives = "1\n1\n3")
    @Builtin(
            kind = WINDOW,
            name = "dense_rank",
            usage = "dense_rank() OVER (...), dense_rank(value, ...) WITHIN GROUP (ORDER BY ...)",
            doc = "As rank, but rows that tie leave no gap.",
            example = "SELECT dense_rank()" + OVER,
            gives = "1\n1\n2")
    @Builtin(
            kind = WINDOW,
            name = "percent_rank",
            usage = "percent_rank() OVER (...), percent_rank(value, ...) WITHIN GROUP (ORDER BY ...)",
            doc = "The share of the other rows that sort before the row.",
            example = "SELECT percent_rank()" + OVER,
            gives = "0.0\n0.0\n1.0")
    @Builtin(
            kind = WINDOW,
            name = "cume_dist",
            usage = "cume_dist() OVER (...), cume_dist(value, ...) WITHIN GROUP (ORDER BY ...)",
            doc = "The share of the rows that do not sort after the row.",
            example = "SELECT cume_dist()" + OVER,
            gives = "0.6666666666666666\n0.6666666666666666\n1.0")
    private static Signature ranking(Invocation call, Type result) {
        call.requireCount(0, 0);
        return signature(call, call.types(), result);
    }

    @Builtin(
            kind = WINDOW,
            name = "ntile",
            usage = "ntile(n) OVER (...)",
            doc = "Which of n nearly equal parts of its partition the row is in, from 1.",
            example = "SELECT ntile(2)" + OVER,
            gives = "1\n1\n2")
    private static Signature tile(Invocation call) {
        call.requireCount(1, 1);
        if (call.isConstant(0) || !call.type(0).isIntegral()) {
            call.constantInt(0, 1);
        }
        return signature(call, call.types(), INT);
    }

    @Builtin(
            kind = WINDOW,
            name = "lead",
            usage = "lead(x [, n [, default]]) OVER (...)",
            doc = "x in the row that is n rows later, by default the next; beyond the partition, the default or NULL.",
            example = "SELECT lead(col)" + OVER,
            gives = "5\n7\nNULL")
    @Builtin(
            kind = WINDOW,
            name = "lag",
            usage = "lag(x [, n [, default]]) OVER (...)",
            doc =
                    "x in the row that is n rows earlier, by default the previous; beyond the partition, the default or NULL.",
            example = "SELECT lag(col, 2, 0)" + OVER,
            gives = "0\n0\n5")
    private static Signature neighbour(Invocation call) {
        call.requireCount(1, 3);
        List<Type> parameters = call.types();
        if (call.count() > 1) {
            call.constantInt(1, 0);
        }
        if (call.count() > 2) {
            parameters.set(2, call.type(0));
        }
        return signature(call, parameters, call.type(0));
    }

    @Builtin(
            kind = WINDOW,
            name = "first_value",
            usage = "first_value(x [, skip_nulls]) [IGNORE NULLS] OVER (...)",
            doc = "x in the first row of the frame.",
            example = "SELECT first_value(col)" + OVER,
            gives = "5\n5\n5")
    @Builtin(
            kind = WINDOW,
            name = "last_value",
            usage = "last_value(x [, skip_nulls]) [IGNORE NULLS] OVER (...)",
            doc = "x in the last row of the frame, which by default ends with the row's peers.",
            example = "SELECT last_value(col)" + OVER,
            gives = "5\n5\n7")
    private static Signature edge(Invocation call) {
        call.requireCount(1, 2);
        if (call.count() == 2 && !(call.requireConstant(1) instanceof Boolean)) {
            throw call.mismatch(1, "true or false");
        }
        return signature(call, call.types(), call.type(0));
    }

    private static Signature signature(Invocation call, List<Type> parameters, Type result) {
        return new Signature(call.name(), List.copyOf(parameters), result, true);
    }
}
