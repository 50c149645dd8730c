package dev.skep.function.aggregate;

import dev.skep.function.Accumulator;
import dev.skep.type.Type;
import dev.skep.vector.FlatVector;
import dev.skep.vector.VectorBuilder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An accumulator that keeps an object for each group that has a value.
 *
 * @param <S> what is kept
 */
abstract class Summaries<S> implements Accumulator {
    private final Type result;
    private final List<@Nullable S> summaries = new ArrayList<>();
    private long bytes;

    Summaries(Type result) {
        this.result = result;
    }

    abstract S create();

    /** Adds a row that is not NULL. */
    abstract void add(S summary, FlatVector values, int row);

    /** Adds the summary to a builder of the state's type, and leaves it as it is. */
    abstract void save(S summary, VectorBuilder out);

    /** The summary, or a new one, with a state added that is not NULL. */
    abstract S absorb(S summary, FlatVector states, int row);

    /** Adds the group's result, and leaves the summary as it is. */
    abstract void finish(S summary, VectorBuilder out);

    abstract long bytes(S summary);

    /** The result of a group that has no value. */
    void finishEmpty(VectorBuilder out) {
        out.addNull();
    }

    @Override
    public final void grow(int groups) {
        while (summaries.size() < groups) {
            summaries.add(null);
        }
    }

    @Override
    public final void add(int[] groups, FlatVector[] arguments, int size) {
        take(groups, arguments[0], size, false);
    }

    @Override
    public final void merge(int[] groups, FlatVector states, int size) {
        take(groups, states, size, true);
    }

    private void take(int[] groups, FlatVector input, int size, boolean areStates) {
        for (int i = 0; i < size; i++) {
            if (input.isNull(i)) {
                continue;
            }
            S summary = summaries.get(groups[i]);
            if (summary == null) {
                summary = create();
                summaries.set(groups[i], summary);
            } else {
                bytes -= bytes(summary);
            }
            if (areStates) {
                summary = absorb(summary, input, i);
                summaries.set(groups[i], summary);
            } else {
                add(summary, input, i);
            }
            bytes += bytes(summary);
        }
    }

    @Override
    public final FlatVector state(int from, int to) {
        VectorBuilder out = VectorBuilder.of(stateType(), to - from);
        for (S summary : summaries.subList(from, to)) {
            if (summary == null) {
                out.addNull();
            } else {
                save(summary, out);
            }
        }
        return out.build();
    }

    @Override
    public final FlatVector result(int from, int to) {
        VectorBuilder out = VectorBuilder.of(result, to - from);
        for (S summary : summaries.subList(from, to)) {
            if (summary == null) {
                finishEmpty(out);
            } else {
                finish(summary, out);
            }
        }
        return out.build();
    }

    @Override
    public final long bytes() {
        return bytes + 4L * summaries.size();
    }
}
