package dev.skep.function.aggregate;

import static dev.skep.type.Primitive.BIGINT;
import static dev.skep.type.Primitive.DOUBLE;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.function.Accumulator;
import dev.skep.function.Argument;
import dev.skep.function.FunctionContext;
import dev.skep.function.Signature;
import dev.skep.type.Type;
import java.util.List;

/** Finds aggregate functions by name. */
public final class Aggregates {
    private Aggregates() {}

    /** {@code count(*)} is {@code count} with no arguments. */
    public static Signature resolve(String name, List<Argument> arguments, FunctionContext context) {
        List<Type> types = arguments.stream().map(Argument::type).toList();
        if (name.equals("count")) {
            return new Signature(name, types, BIGINT, true);
        }
        if (types.size() != 1) {
            throw new SkepException(ErrorCode.TYPE_MISMATCH, name + " takes one argument");
        }
        Type type = types.getFirst();
        Type number = type.isNumeric() ? type : DOUBLE;
        return switch (name) {
            case "min", "max" -> new Signature(name, types, type, true);
            case "sum" -> new Signature(name, List.of(number), Sums.sumType(number), true);
            case "avg" -> new Signature(name, List.of(number), Sums.averageType(number), true);
            default -> throw SkepException.notSupported("the aggregate function " + name);
        };
    }

    public static Accumulator create(Signature function, List<Argument> arguments, FunctionContext context) {
        return switch (function.name()) {
            case "count" -> new Count();
            case "min", "max" -> Extremes.of(function.result(), function.name().equals("max"));
            default -> Sums.of(function.parameters().getFirst(), function.name().equals("avg"));
        };
    }
}
