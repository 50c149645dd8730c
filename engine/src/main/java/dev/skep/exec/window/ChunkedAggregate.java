package dev.skep.exec.window;

import dev.skep.function.Accumulator;
import dev.skep.function.aggregate.Delegating;
import dev.skep.function.aggregate.Frames;
import dev.skep.vector.FlatVector;
import dev.skep.vector.MemoryBudget;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * An aggregate function over the frames of a large partition. The bounds of one chunk's frames cut the partition into
 * segments. Each segment is reduced to one state, and the frames are then aggregated over those states.
 */
final class ChunkedAggregate implements IntFunction<FlatVector> {
    private final Ribbon arguments;
    private final Ribbon.Cursor cursor;
    private final FrameBound starts;
    private final FrameBound ends;
    private final FrameAggregate function;
    private final MemoryBudget.Reservation memory;

    /** The state of each chunk that has lain wholly within a segment, so that a wide frame is not read again. */
    private final @Nullable FlatVector[] wholeChunks;

    ChunkedAggregate(
            Ribbon arguments,
            FrameBound starts,
            FrameBound ends,
            FrameAggregate function,
            MemoryBudget.Reservation memory) {
        this.arguments = arguments;
        this.starts = starts;
        this.ends = ends;
        this.function = function;
        this.memory = memory;
        cursor = arguments.cursor();
        wholeChunks = new FlatVector[arguments.chunks()];
    }

    @Override
    public FlatVector apply(int chunk) {
        long[] from = starts.of(chunk);
        long[] to = ends.of(chunk);
        Arrays.setAll(to, row -> Math.max(from[row], to[row]));
        long[] cuts = new long[2 * from.length];
        int[] firstSegments = new int[from.length];
        int[] endSegments = new int[from.length];
        int count = 0;
        for (int i = 0, j = 0; j < to.length; ) {
            boolean opens = i < from.length && from[i] <= to[j];
            long cut = opens ? from[i] : to[j];
            if (count == 0 || cuts[count - 1] != cut) {
                cuts[count++] = cut;
            }
            if (opens) {
                firstSegments[i++] = count - 1;
            } else {
                endSegments[j++] = count - 1;
            }
        }
        FlatVector[] states = {segments(cuts, count - 1)};
        FrameAggregate overStates = new FrameAggregate(
                function.framing(),
                () -> new Merging(function.accumulators().get()),
                List.of(),
                function.checkRunning());
        return overStates.over(new Frames(from.length, firstSegments, endSegments), states, count - 1);
    }

    private FlatVector segments(long[] cuts, int count) {
        Accumulator segments = function.accumulators().get();
        segments.grow(count);
        int segment = 0;
        for (long row = cuts[0]; row < cuts[count]; ) {
            int chunk = arguments.chunkOf(row);
            long end = Math.min(arguments.first(chunk + 1), cuts[count]);
            while (cuts[segment + 1] <= row) {
                segment++;
            }
            if (row == arguments.first(chunk) && arguments.first(chunk + 1) <= cuts[segment + 1]) {
                segments.merge(new int[] {segment}, whole(chunk), 1);
            } else {
                int[] groups = new int[(int) (end - row)];
                for (int i = 0; i < groups.length; i++) {
                    segment += cuts[segment + 1] == row + i ? 1 : 0;
                    groups[i] = segment;
                }
                int at = cursor.moveTo(row);
                FlatVector[] values = cursor.columns().clone();
                Arrays.setAll(values, i -> values[i].slice(at, at + groups.length));
                segments.add(groups, values, groups.length);
            }
            row = end;
        }
        return segments.state(0, count);
    }

    private FlatVector whole(int chunk) {
        FlatVector state = wholeChunks[chunk];
        if (state == null) {
            function.checkRunning().run();
            Accumulator one = function.accumulators().get();
            one.grow(1);
            one.addAll(0, arguments.columns(chunk), (int) (arguments.first(chunk + 1) - arguments.first(chunk)));
            state = one.state(0, 1);
            wholeChunks[chunk] = state;
            memory.resize(memory.bytes() + state.bytes(), "the state of a window's frame");
        }
        return state;
    }

    /** An accumulator whose rows are the states of another. */
    private record Merging(Accumulator inner) implements Delegating {
        @Override
        public void add(int[] groups, FlatVector[] arguments, int size) {
            inner.merge(groups, arguments[0], size);
        }
    }
}
