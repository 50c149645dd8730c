package dev.skep.function.window;

import static dev.skep.type.Primitive.DOUBLE;
import static dev.skep.type.Primitive.INT;

import dev.skep.function.Argument;
import dev.skep.function.FunctionContext;
import dev.skep.function.Signature;
import dev.skep.function.aggregate.Aggregates;
import dev.skep.type.Type;
import java.util.List;

/** Finds by name the functions that exist only over a window. */
public final class WindowFunctions {
    private WindowFunctions() {}

    public static Signature resolve(String name, List<Argument> arguments, FunctionContext context) {
        List<Type> types = arguments.stream().map(Argument::type).toList();
        return switch (name) {
            case "row_number", "rank", "dense_rank", "ntile" -> new Signature(name, types, INT, true);
            case "percent_rank", "cume_dist" -> new Signature(name, types, DOUBLE, true);
            case "lead", "lag", "first_value", "last_value" -> new Signature(name, types, types.getFirst(), true);
            default -> Aggregates.resolve(name, arguments, context);
        };
    }
}
