package dev.skep.function.aggregate;

import dev.skep.function.Accumulator;
import dev.skep.type.Type;
import dev.skep.vector.FlatVector;

/** An accumulator whose state is its result, so that merging is adding. */
abstract class Extreme implements Accumulator {
    final Type type;

    Extreme(Type type) {
        this.type = type;
    }

    @Override
    public final Type stateType() {
        return type;
    }

    @Override
    public final FlatVector state(int from, int to) {
        return result(from, to);
    }

    @Override
    public final void merge(int[] groups, FlatVector states, int size) {
        add(groups, new FlatVector[] {states}, size);
    }
}
