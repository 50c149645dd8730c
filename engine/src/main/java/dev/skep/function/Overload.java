package dev.skep.function;

import static dev.skep.type.Primitive.VOID;

import dev.skep.function.cast.Casts;
import dev.skep.type.Coercions;
import dev.skep.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A method on plain values. If it is variadic, its last parameter stands for one argument or more. */
public record Overload(int id, List<Type> parameters, Type result, boolean variadic, boolean lenient) {
    static final int UNFIT = Integer.MAX_VALUE;

    private static final int CHANGE_OF_KIND = 10;
    private static final int EXPLICIT = 1000;

    List<Type> parameters(int count) {
        if (count == parameters.size()) {
            return parameters;
        }
        List<Type> types = new ArrayList<>(parameters);
        types.addAll(Collections.nCopies(count - parameters.size(), parameters.getLast()));
        return List.copyOf(types);
    }

    /** How far arguments of these types are from the parameters. */
    int cost(List<Type> types) {
        if (variadic ? types.size() < parameters.size() : types.size() != parameters.size()) {
            return UNFIT;
        }
        int total = 0;
        for (int i = 0; i < types.size(); i++) {
            int cost = cost(types.get(i), parameters.get(Math.min(i, parameters.size() - 1)));
            if (cost == UNFIT) {
                return UNFIT;
            }
            total += cost;
        }
        return total;
    }

    private int cost(Type from, Type to) {
        if (from.equals(to) || from == VOID) {
            return 0;
        }
        if (Coercions.isDateOrTime(to) && (from.isText() || Coercions.isDateOrTime(from))) {
            return CHANGE_OF_KIND;
        }
        if (!Coercions.isImplicit(from, to)) {
            return lenient && Casts.isAllowed(from, to) ? EXPLICIT : UNFIT;
        }
        if (from.isNumeric() && to.isNumeric()) {
            return Coercions.rank(to) - Coercions.rank(from);
        }
        return from.isText() && to.isText() ? 1 : CHANGE_OF_KIND;
    }
}
