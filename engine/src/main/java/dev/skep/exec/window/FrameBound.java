package dev.skep.exec.window;

import dev.skep.plan.SortKey;
import dev.skep.plan.Window.Frame;
import dev.skep.vector.FlatVector;
import dev.skep.vector.VectorBuilder;
import dev.skep.vector.key.SortKeys;
import java.util.Arrays;
import java.util.List;

/** One bound of the frames of a large partition, found chunk after chunk. It only ever moves forward. */
final class FrameBound {
    private final Ribbon keys;
    private final Ribbon.Cursor cursor;
    private final List<SortKey> order;
    private final List<SortKeys.Direction> directions;
    private final boolean range;
    private final long bound;
    private final boolean beyond;
    private long edge;

    /** Finds the first row at the bound or, if {@code beyond}, the first one after it. */
    FrameBound(Ribbon keys, List<SortKey> order, boolean range, long bound, boolean beyond) {
        this.keys = keys;
        this.order = order;
        this.directions = SortKey.directions(order);
        this.range = range;
        this.bound = bound;
        this.beyond = beyond;
        cursor = keys.cursor();
    }

    /** The edge for each row of the next chunk. */
    long[] of(int chunk) {
        long first = keys.first(chunk);
        long[] edges = new long[(int) (keys.first(chunk + 1) - first)];
        if (bound == Frame.UNBOUNDED_PRECEDING || bound == Frame.UNBOUNDED_FOLLOWING) {
            Arrays.fill(edges, bound < 0 ? 0 : keys.rows());
        } else if (range) {
            search(keys.columns(chunk), edges);
        } else {
            long shift = Math.clamp(bound, -keys.rows(), keys.rows()) + (beyond ? 1 : 0);
            Arrays.setAll(edges, row -> Math.clamp(first + row + shift, 0, keys.rows()));
        }
        return edges;
    }

    private void search(FlatVector[] own, long[] edges) {
        int threshold = beyond ? 1 : 0;
        int row = 0;
        while (row < edges.length && edge < keys.rows()) {
            int at = cursor.moveTo(edge);
            long end = keys.first(keys.chunkOf(edge) + 1);
            Distance distance = distance(cursor.columns(), own);
            while (row < edges.length && edge < end) {
                if (distance.compare(at, row) < threshold) {
                    at++;
                    edge++;
                } else {
                    edges[row++] = edge;
                }
            }
        }
        Arrays.fill(edges, row, edges.length, edge);
    }

    /** Places rows of one chunk against the bounds of the rows of another. */
    private Distance distance(FlatVector[] others, FlatVector[] own) {
        if (bound == 0) {
            return (other, row) -> SortKeys.compare(directions, others, other, own, row);
        }
        int offset = others[0].size();
        VectorBuilder both = VectorBuilder.like(own[0], offset + own[0].size());
        both.addAll(others[0]);
        both.addAll(own[0]);
        Distance measured = Distance.of(order.getFirst(), both.build(), bound);
        return (other, row) -> others[0].isNull(other) || own[0].isNull(row)
                ? SortKeys.compare(directions, others, other, own, row)
                : measured.compare(other, offset + row);
    }
}
