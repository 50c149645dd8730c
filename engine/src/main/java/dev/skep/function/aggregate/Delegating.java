package dev.skep.function.aggregate;

import dev.skep.function.Accumulator;
import dev.skep.type.Type;
import dev.skep.vector.FlatVector;

/** An accumulator whose state is another's, and that differs from it in how rows are added. */
public interface Delegating extends Accumulator {
    Accumulator inner();

    @Override
    default Type stateType() {
        return inner().stateType();
    }

    @Override
    default void grow(int groups) {
        inner().grow(groups);
    }

    @Override
    default FlatVector state(int from, int to) {
        return inner().state(from, to);
    }

    @Override
    default void merge(int[] groups, FlatVector states, int size) {
        inner().merge(groups, states, size);
    }

    @Override
    default long bytes() {
        return inner().bytes();
    }

    @Override
    default FlatVector result(int from, int to) {
        return inner().result(from, to);
    }
}
