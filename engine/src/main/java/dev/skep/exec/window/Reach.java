package dev.skep.exec.window;

import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Literal;
import dev.skep.plan.Window;
import dev.skep.plan.Window.Frame;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How many rows before and after its own the functions of a window can see for any row. */
record Reach(int before, int after) {
    private static final int MAX_ROWS = 1 << 16;

    /** Null if some function sees further than is worth computing twice, or would not give the same again. */
    static @Nullable Reach of(List<Window.Measure> measures, List<Computation> computations) {
        long first = 0;
        long last = 0;
        for (int i = 0; i < measures.size(); i++) {
            Window.Measure measure = measures.get(i);
            Frame seen = switch (computations.get(i)) {
                case FrameAggregate _, FirstOrLastValue _ -> measure.frame();
                case LeadOrLag(int direction) -> neighbour(direction, measure.arguments());
                default -> Frame.WHOLE;
            };
            if (seen.range() || !measure.arguments().stream().allMatch(Exprs::isPure)) {
                return null;
            }
            first = Math.min(first, seen.start());
            last = Math.max(last, seen.end());
        }
        return first < -MAX_ROWS || last > MAX_ROWS ? null : new Reach((int) -first, (int) last);
    }

    private static Frame neighbour(int direction, List<Expr> arguments) {
        if (arguments.size() == 1) {
            return new Frame(false, direction, direction);
        }
        return arguments.get(1) instanceof Literal literal && literal.value() instanceof Number rows
                ? new Frame(false, direction * rows.longValue(), direction * rows.longValue())
                : Frame.WHOLE;
    }
}
