package dev.skep.exec.window;

import dev.skep.plan.SortKey;
import dev.skep.plan.Window;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.MemoryBudget;
import dev.skep.vector.VectorBuilder;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.LongUnaryOperator;

/** The window functions for a partition on disk. Each gives its values for one chunk after another, in order. */
record ChunkedFunctions(Ribbon keys, List<SortKey> order, Ribbon arguments, MemoryBudget.Reservation memory) {
    /** DISTINCT and {@code matchpath} need all rows at hand. */
    static boolean canCompute(Window.Measure measure) {
        return !measure.distinct() && !measure.function().name().equals("matchpath");
    }

    /** {@code usual} is the function as it is computed in memory. */
    IntFunction<FlatVector> of(Window.Measure measure, Computation usual) {
        Window.Frame frame = measure.frame();
        FrameBound starts = new FrameBound(keys, order, frame.range(), frame.start(), false);
        FrameBound ends = new FrameBound(keys, order, frame.range(), frame.end(), true);
        return switch (usual) {
            case FrameAggregate aggregate -> new ChunkedAggregate(arguments, starts, ends, aggregate, memory);
            case FirstOrLastValue edge -> edgeValues(edge, starts, ends);
            case LeadOrLag(int direction) -> neighbours(direction);
            default -> ranking(measure.function().name());
        };
    }

    private IntFunction<FlatVector> ranking(String name) {
        long rows = keys.rows();
        FrameBound peers = new FrameBound(keys, order, true, 0, name.equals("cume_dist"));
        long[] denseRank = {0};
        return switch (name) {
            case "row_number" -> chunk -> integers(chunk, row -> keys.first(chunk) + row + 1);
            case "rank" ->
                chunk -> {
                    long[] firstPeers = peers.of(chunk);
                    return integers(chunk, row -> firstPeers[row] + 1);
                };
            case "dense_rank" ->
                chunk -> {
                    long[] firstPeers = peers.of(chunk);
                    return integers(chunk, row -> denseRank[0] += firstPeers[row] == keys.first(chunk) + row ? 1 : 0);
                };
            case "percent_rank" -> chunk -> shares(peers.of(chunk), Math.max(1, rows - 1));
            case "cume_dist" -> chunk -> shares(peers.of(chunk), rows);
            case "ntile" -> tiles(Ranking.tiles((LongVector) arguments.columns(0)[0], 0, (int) rows));
            default -> throw new IllegalArgumentException(name);
        };
    }

    private IntFunction<FlatVector> tiles(int tiles) {
        long size = keys.rows() / tiles;
        long inLargerTiles = keys.rows() % tiles * (size + 1);
        return chunk -> integers(chunk, at -> {
            long row = keys.first(chunk) + at;
            return 1 + (row < inLargerTiles ? row / (size + 1) : (row - keys.rows() % tiles) / size);
        });
    }

    private FlatVector integers(int chunk, IntToLongFunction ofRow) {
        long[] values = new long[(int) (keys.first(chunk + 1) - keys.first(chunk))];
        Arrays.setAll(values, ofRow);
        return new LongVector(values.length, null, values);
    }

    private static FlatVector shares(long[] rows, long total) {
        return new DoubleVector(
                rows.length,
                null,
                Arrays.stream(rows).mapToDouble(row -> (double) row / total).toArray());
    }

    private IntFunction<FlatVector> neighbours(int direction) {
        Ribbon.Cursor source = arguments.cursor();
        return chunk -> {
            FlatVector[] own = arguments.columns(chunk);
            long first = keys.first(chunk) + direction * (own.length > 1 ? ((LongVector) own[1]).get(0) : 1);
            VectorBuilder out = VectorBuilder.like(own[0], own[0].size());
            for (int row = 0; row < own[0].size(); row++) {
                if (first + row >= 0 && first + row < keys.rows()) {
                    source.copy(first + row, out);
                } else if (own.length > 2) {
                    out.add(own[2], row);
                } else {
                    out.addNull();
                }
            }
            return out.build();
        };
    }

    private IntFunction<FlatVector> edgeValues(FirstOrLastValue function, FrameBound starts, FrameBound ends) {
        Ribbon.Cursor source = arguments.cursor();
        LongUnaryOperator choose =
                function.last() ? lastBefore(function.ignoreNulls()) : firstFrom(function.ignoreNulls());
        return chunk -> {
            long[] from = starts.of(chunk);
            long[] to = ends.of(chunk);
            VectorBuilder out = VectorBuilder.like(arguments.columns(chunk)[0], from.length);
            for (int row = 0; row < from.length; row++) {
                long chosen = choose.applyAsLong(function.last() ? to[row] : from[row]);
                if (chosen >= from[row] && chosen < to[row]) {
                    source.copy(chosen, out);
                } else {
                    out.addNull();
                }
            }
            return out.build();
        };
    }

    /** For ascending rows, the first row from there on that counts. */
    private LongUnaryOperator firstFrom(boolean ignoreNulls) {
        Ribbon.Cursor scout = arguments.cursor();
        long[] found = {0};
        return start -> {
            found[0] = Math.max(found[0], start);
            while (ignoreNulls && found[0] < keys.rows() && scout.isNull(found[0])) {
                found[0]++;
            }
            return found[0];
        };
    }

    /** For ascending rows, the last row before there that counts, or -1. */
    private LongUnaryOperator lastBefore(boolean ignoreNulls) {
        Ribbon.Cursor scout = arguments.cursor();
        long[] next = {0};
        long[] found = {-1};
        return end -> {
            for (; ignoreNulls && next[0] < end; next[0]++) {
                found[0] = scout.isNull(next[0]) ? found[0] : next[0];
            }
            return ignoreNulls ? found[0] : end - 1;
        };
    }
}
