package dev.skep.analyze.query;

import dev.skep.error.SkepException;
import dev.skep.plan.Window.Frame;
import dev.skep.syntax.tree.Window;
import java.util.List;

/** Checks window frames, and supplies those that are not written. */
final class Frames {

    private Frames() {}

    static Frame of(Window window, List<Ordering.Key> order) {
        Window.Frame written = window.frame();
        if (written == null) {
            return order.isEmpty() ? Frame.WHOLE : new Frame(true, Frame.UNBOUNDED_PRECEDING, 0);
        }
        long start = offset(written.start());
        long end = offset(written.end());
        if (start == Frame.UNBOUNDED_FOLLOWING || end == Frame.UNBOUNDED_PRECEDING || start > end) {
            throw SkepException.invalid(window.position(), "the window's frame ends before it starts");
        }
        if (written.rows() || (start == Frame.UNBOUNDED_PRECEDING && end == Frame.UNBOUNDED_FOLLOWING)) {
            return new Frame(false, start, end);
        }
        boolean measured = isDistance(start) || isDistance(end);
        if (measured && (window.orderBy().isEmpty() || order.size() > 1)) {
            throw SkepException.invalid(window.position(), "a RANGE with a distance needs exactly one ORDER BY key");
        }
        if (order.isEmpty()) {
            // All rows are peers, so a range has all of them or none.
            return start <= 0 && end >= 0 ? Frame.WHOLE : new Frame(false, Integer.MAX_VALUE, Integer.MAX_VALUE);
        }

        for (Ordering.Key key : order) {
            if (measured && key.value().type().isNested()) {
                throw SkepException.mismatch(
                        window.position(),
                        "a RANGE cannot measure values of type " + key.value().type());
            }
        }
        return new Frame(true, start, end);
    }

    private static boolean isDistance(long bound) {
        return bound != 0 && bound != Frame.UNBOUNDED_PRECEDING && bound != Frame.UNBOUNDED_FOLLOWING;
    }

    private static long offset(Window.Bound bound) {
        return switch (bound.kind()) {
            case UNBOUNDED_PRECEDING -> Frame.UNBOUNDED_PRECEDING;
            case PRECEDING -> -bound.amount();
            case CURRENT_ROW -> 0;
            case FOLLOWING -> bound.amount();
            case UNBOUNDED_FOLLOWING -> Frame.UNBOUNDED_FOLLOWING;
        };
    }
}
