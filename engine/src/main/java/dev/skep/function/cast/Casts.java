package dev.skep.function.cast;

import static dev.skep.type.Primitive.VOID;

import dev.skep.error.SkepException;
import dev.skep.function.FunctionContext;
import dev.skep.function.Kernel;
import dev.skep.type.Type;

/** Which conversions exist, and their kernels. */
public final class Casts {
    private Casts() {}

    public static boolean isAllowed(Type from, Type to) {
        return from == VOID || from.isNested() == to.isNested();
    }

    public static Kernel kernel(Type from, Type to, FunctionContext context) {
        throw SkepException.notSupported("CAST from " + from + " to " + to);
    }
}
