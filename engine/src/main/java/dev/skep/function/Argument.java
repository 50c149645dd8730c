package dev.skep.function;

import dev.skep.type.Type;
import dev.skep.type.ValueOrder;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** What is known of an argument before any row is read. A constant's value is boxed as {@link ValueOrder} describes. */
public record Argument(
        Type type, boolean isConstant, @Nullable Object value) implements Serializable {
    public static Argument of(Type type) {
        return new Argument(type, false, null);
    }

    public static Argument constant(Type type, @Nullable Object value) {
        return new Argument(type, true, value);
    }
}
