package dev.skep.syntax.tree;

import dev.skep.error.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What follows OVER.
 *
 * @param base the named window that this one refers to or refines
 */
public record Window(
        @Nullable Identifier base,
        List<Expression> partitionBy,
        List<Query.SortItem> orderBy,
        @Nullable Frame frame,
        Position position) {
    /** An entry of a WINDOW clause. */
    public record Named(Identifier name, Window window) {}

    /** ROWS or RANGE; a frame written with one bound ends at the current row. */
    public record Frame(boolean rows, Bound start, Bound end) {}

    /** An end of a frame. The amount counts only for PRECEDING and FOLLOWING. */
    public record Bound(Kind kind, long amount) {
        public enum Kind {
            UNBOUNDED_PRECEDING,
            PRECEDING,
            CURRENT_ROW,
            FOLLOWING,
            UNBOUNDED_FOLLOWING
        }
    }
}
