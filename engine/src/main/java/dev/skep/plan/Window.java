package dev.skep.plan;

import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Literal;
import dev.skep.function.Signature;
import java.io.Serializable;
import java.util.List;

/**
 * Each row of the input, and then the values of window functions that share one partitioning and order.
 *
 * @param ranksWanted a hint that the rows that rank later than this in their partition will be filtered out
 */
public record Window(
        Plan input, List<Column> partitionBy, List<SortKey> orderBy, List<Measure> measures, int ranksWanted)
        implements Unary {
    public static final int ALL_RANKS = Integer.MAX_VALUE;

    public Window(Plan input, List<Column> partitionBy, List<SortKey> orderBy, List<Measure> measures) {
        this(input, partitionBy, orderBy, measures, ALL_RANKS);
    }

    /**
     * One call of a window function, or of an aggregate function over a window.
     *
     * @param arguments of the signature's types; a constant one stays a {@link Literal}
     */
    public record Measure(
            Column column, Signature function, List<Expr> arguments, boolean distinct, boolean ignoreNulls, Frame frame)
            implements Serializable {}

    /**
     * The rows around the current one that a function sees. A bound is negative for PRECEDING, zero for CURRENT ROW and
     * positive for FOLLOWING.
     *
     * @param range whether the bounds are differences of the order's value, and not counts of rows
     */
    public record Frame(boolean range, long start, long end) implements Serializable {
        public static final long UNBOUNDED_PRECEDING = Long.MIN_VALUE;
        public static final long UNBOUNDED_FOLLOWING = Long.MAX_VALUE;
        public static final Frame WHOLE = new Frame(false, UNBOUNDED_PRECEDING, UNBOUNDED_FOLLOWING);
    }

    @Override
    public List<Column> output() {
        return Plan.concat(
                input.output(), measures.stream().map(Measure::column).toList());
    }

    @Override
    public Plan withInput(Plan newInput) {
        return new Window(newInput, partitionBy, orderBy, measures, ranksWanted);
    }

    public Window wanting(int ranks) {
        return new Window(input, partitionBy, orderBy, measures, ranks);
    }
}
