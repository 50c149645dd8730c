package dev.skep.function;

import dev.skep.config.Settings;
import dev.skep.function.cast.Casts;
import dev.skep.type.Type;
import dev.skep.vector.Boxing;
import dev.skep.vector.FlatVector;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Calls a scalar function on one row of boxed values, as the analyzer and the evaluator would. */
public final class Invoker {
    public static final FunctionContext CONTEXT = new FunctionContext(
            Settings.DEFAULTS,
            ZoneId.of("America/Los_Angeles"),
            Instant.parse("2024-06-01T00:00:00Z"),
            1,
            "default",
            "ann");

    private Invoker() {}

    public record Result(Type type, Object value) {}

    public static Result call(String name, Argument... arguments) {
        Signature signature = Functions.resolveScalar(name, List.of(arguments), CONTEXT);
        List<Argument> converted = new ArrayList<>();
        FlatVector[] vectors = new FlatVector[arguments.length];
        for (int i = 0; i < vectors.length; i++) {
            Type type = signature.parameters().get(i);
            Object value = Casts.convert(arguments[i].value(), arguments[i].type(), type, CONTEXT);
            converted.add(Argument.constant(type, value));
            vectors[i] = Boxing.vector(type, Collections.singletonList(value));
        }
        FlatVector result = Functions.kernel(signature, converted, CONTEXT).apply(vectors, 1);
        return new Result(signature.result(), Boxing.get(signature.result(), result, 0));
    }
}
