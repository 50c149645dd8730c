package dev.skep.function.aggregate;

import dev.skep.function.Accumulator;
import dev.skep.vector.FlatVector;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Another accumulator, which is given other arguments and whose results may be converted. */
record Adapted(Accumulator inner, Arguments arguments, UnaryOperator<FlatVector> results)
        implements Delegating, Sliding {
    /** Makes the inner accumulator's arguments. */
    interface Arguments {
        FlatVector[] from(FlatVector[] given, int size);
    }

    Adapted(Accumulator inner, Arguments arguments) {
        this(inner, arguments, UnaryOperator.identity());
    }

    @Override
    public void add(int[] groups, FlatVector[] given, int size) {
        inner.add(groups, arguments.from(given, size), size);
    }

    @Override
    public void addAll(int group, FlatVector[] given, int size) {
        inner.addAll(group, arguments.from(given, size), size);
    }

    @Override
    public @Nullable FlatVector slide(FlatVector[] given, int size, Frames frames) {
        FlatVector slid =
                inner instanceof Sliding sliding ? sliding.slide(arguments.from(given, size), size, frames) : null;
        return slid == null ? null : results.apply(slid);
    }

    @Override
    public FlatVector result(int from, int to) {
        return results.apply(inner.result(from, to));
    }
}
