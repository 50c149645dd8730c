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
    private final List<Integer> changed = new ArrayList<>();
    private boolean[] isChanged = new boolean[0];
    private long bytes;

    Summaries(Type result) {
        this.result = result;
    }

    abstract S create();

    /** Adds each row that is not NULL to the {@link #summary} of its group. */
    abstract void addRows(int[] groups, FlatVector values, int size);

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

    /** The summary of a group, which is about to change. */
    final S summary(int group) {
        S summary = summaries.get(group);
        return summary != null && isChanged[group] ? summary : beginChange(group);
    }

    private S beginChange(int group) {
        S summary = summaries.get(group);
        if (summary == null) {
            summary = create();
            summaries.set(group, summary);
        } else {
            bytes -= bytes(summary);
        }
        isChanged[group] = true;
        changed.add(group);
        return summary;
    }

    /** Measures each summary once for a batch, however many of its rows it took. */
    private void endChanges() {
        for (int group : changed) {
            bytes += bytes(summary(group));
            isChanged[group] = false;
        }
        changed.clear();
    }

    @Override
    public final void grow(int groups) {
        while (summaries.size() < groups) {
            summaries.add(null);
        }
        if (isChanged.length < groups) {
            isChanged = new boolean[Capacity.grown(isChanged.length, groups)];
        }
    }

    @Override
    public final void add(int[] groups, FlatVector[] arguments, int size) {
        addRows(groups, arguments[0], size);
        endChanges();
    }

    @Override
    public final void merge(int[] groups, FlatVector states, int size) {
        for (int row = 0; row < size; row++) {
            if (!states.isNull(row)) {
                summaries.set(groups[row], absorb(summary(groups[row]), states, row));
            }
        }
        endChanges();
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
