package dev.skep.function.aggregate;

import static dev.skep.function.FunctionKind.AGGREGATE;

import dev.skep.function.Builtin;
import dev.skep.function.Invocation;
import dev.skep.type.MapType;
import dev.skep.type.Type;

/** The least and the greatest value. */
final class Extremes {
    private Extremes() {}

    @Builtin(
            kind = AGGREGATE,
            name = "min",
            usage = "min(x)",
            doc = "The least value.",
            example = "SELECT min(col) FROM (SELECT explode(array('b', 'a'))) t",
            gives = "a")
    @Builtin(
            kind = AGGREGATE,
            name = "max",
            usage = "max(x)",
            doc = "The greatest value.",
            example = "SELECT max(col) FROM (SELECT explode(array(1, 4, 2))) t",
            gives = "4")
    static Aggregation bind(Invocation call, boolean greatest) {
        call.requireCount(1, 1);
        Type type = call.type(0);
        if (type.contains(MapType.class::isInstance)) {
            throw call.mismatch(0, "of a type without maps");
        }
        return new Aggregation(call.types(), type, () -> switch (type.layout()) {
            case LONG -> new LongExtreme(type, greatest);
            case DOUBLE -> new DoubleExtreme(type, greatest);
            case BYTES, LIST, STRUCT -> new StoredExtreme(type, greatest);
        });
    }
}
