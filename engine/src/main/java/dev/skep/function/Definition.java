package dev.skep.function;

import dev.skep.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The methods of one scalar function.
 *
 * @param binder the number of the method that works out the types, or -1 if the overloads decide
 */
public record Definition(String name, boolean deterministic, Family family, int binder, List<Overload> overloads) {
    Binding bind(List<Argument> arguments, FunctionContext context) {
        Invocation call = new Invocation(this, arguments, context);
        return binder < 0 ? call.overload() : family.bind(binder, call);
    }

    /** The nearest overload; of those equally near, the first declared. */
    @Nullable
    Overload choose(List<Type> types) {
        Overload best = null;
        int least = Overload.UNFIT;
        for (Overload overload : overloads) {
            int cost = overload.cost(types);
            if (cost < least) {
                least = cost;
                best = overload;
            }
        }
        return best;
    }
}
