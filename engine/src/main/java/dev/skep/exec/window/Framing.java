package dev.skep.exec.window;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.function.aggregate.Frames;
import dev.skep.plan.SortKey;
import dev.skep.plan.Window.Frame;
import dev.skep.vector.FlatVector;
import java.util.List;

/** Finds the frame of each row. */
final class Framing {
    private final Frame frame;
    private final List<SortKey> order;

    Framing(Frame frame, List<SortKey> order) {
        this.frame = frame;
        this.order = order;
        if (frame.range() && order.size() != 1 && (isOffset(frame.start()) || isOffset(frame.end()))) {
            throw new SkepException(
                    ErrorCode.INVALID_STATEMENT, "a RANGE frame with an offset needs exactly one ORDER BY key");
        }
    }

    private static boolean isOffset(long bound) {
        return bound != 0 && bound != Frame.UNBOUNDED_PRECEDING && bound != Frame.UNBOUNDED_FOLLOWING;
    }

    /** One frame for each row. */
    Frames of(Partitions rows) {
        int[] starts = edges(rows, frame.start(), false);
        int[] ends = edges(rows, frame.end(), true).clone();
        for (int row = 0; row < ends.length; row++) {
            ends[row] = Math.max(starts[row], ends[row]);
        }
        return new Frames(rows.size(), starts, ends);
    }

    /** For each row the first row at the bound, or the first one beyond it. */
    private int[] edges(Partitions rows, long bound, boolean beyond) {
        Partitions.Runs whole = rows.whole();
        if (bound == Frame.UNBOUNDED_PRECEDING) {
            return whole.starts();
        }
        if (bound == Frame.UNBOUNDED_FOLLOWING) {
            return whole.ends();
        }
        if (frame.range()) {
            return rangeEdges(rows, bound, beyond);
        }
        long shift = Math.clamp(bound, -rows.size(), rows.size()) + (beyond ? 1L : 0L);
        int[] edges = new int[rows.size()];
        for (int row = 0; row < edges.length; row++) {
            edges[row] = Math.clamp(row + shift, whole.start(row), whole.end(row));
        }
        return edges;
    }

    private int[] rangeEdges(Partitions rows, long bound, boolean beyond) {
        int[] peerEdges = beyond ? rows.peers().ends() : rows.peers().starts();
        if (bound == 0) {
            return peerEdges;
        }
        FlatVector key = rows.firstOrderKey();
        Distance distance = Distance.of(order.getFirst(), key, bound);
        int nullSide = order.getFirst().nullsFirst() ? -1 : 1;
        int threshold = beyond ? 1 : 0;
        int[] edges = new int[rows.size()];
        for (int row = 0, edge = 0; row < edges.length; row++) {
            if (key.isNull(row)) {
                edge = peerEdges[row];
            } else {
                edge = Math.max(edge, rows.whole().start(row));
                int end = rows.whole().end(row);
                while (edge < end && (key.isNull(edge) ? nullSide : distance.compare(edge, row)) < threshold) {
                    edge++;
                }
            }
            edges[row] = edge;
        }
        return edges;
    }
}
