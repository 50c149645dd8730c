package dev.skep.exec.join;

import dev.skep.expr.Expr;
import dev.skep.plan.JoinBounds;
import dev.skep.vector.FlatVector;
import dev.skep.vector.RowOrder;
import dev.skep.vector.Rows;
import dev.skep.vector.Vector;
import dev.skep.vector.key.KeySort;
import dev.skep.vector.key.SortKeys;
import dev.skep.vector.key.SortedValues;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a join without equalities, sorted by an operand of its {@link JoinBounds}. The candidates of a left row end
 * where the ceiling's operand passes its own, and begin where the floor's has first reached it.
 */
final class RangeIndex implements Shortlist {
    /** While both a batch and the table are smaller, all their pairs are tried, in the order of the right rows. */
    private static final int MIN_ROWS = 1 << 10;

    private final JoinBounds bounds;
    private final int[] rows;
    private final SortedValues sorted;

    /** At each place, the greatest operand of the floor so far. */
    private final SortedValues highest;

    /** Takes the right operands of the given rows, as {@link JoinBounds#operands} lists them. */
    RangeIndex(JoinBounds bounds, int[] chosen, FlatVector[] operands) {
        this.bounds = bounds;
        FlatVector last = operands[operands.length - 1];
        int[] present = Rows.unmarked(Rows.eitherNull(operands[0].nulls(), last.nulls(), chosen.length), chosen.length);
        int size = present.length;
        FlatVector[] key = {operands[0].gather(present, size)};
        int[] order = Rows.gather(present, KeySort.order(key, List.of(SortKeys.Direction.ASCENDING), size), size);
        rows = Rows.gather(chosen, order, size);
        sorted = new SortedValues(operands[0].gather(order, size), SortKeys.Direction.ASCENDING);
        for (int i = 1; i < size; i++) {
            order[i] = RowOrder.compare(last, order[i - 1], last, order[i]) > 0 ? order[i - 1] : order[i];
        }
        highest = new SortedValues(last.gather(order, size), SortKeys.Direction.ASCENDING);
    }

    @Override
    public List<Expr> operands() {
        return bounds.operands().left();
    }

    @Override
    public @Nullable Candidates find(Vector[] operands, int size) {
        if (Math.max(size, rows.length) < MIN_ROWS) {
            return null;
        }
        return new Candidates(
                rows,
                bounds.floor() == null
                        ? new int[size]
                        : places(highest, operands[operands.length - 1].flat(), false, rows.length),
                bounds.ceiling() == null
                        ? Rows.repeated(rows.length, size)
                        : places(sorted, operands[0].flat(), true, 0));
    }

    /** For each value, how many of the ascending ones are below it or, with {@code orEqual}, not above it. */
    private static int[] places(SortedValues ascending, FlatVector values, boolean orEqual, int ofNull) {
        int[] places = ascending.places(values);
        int past = orEqual ? 1 : 0;
        for (int i = 0; i < places.length; i++) {
            places[i] = values.isNull(i) ? ofNull : ascending.first((places[i] + past) >>> 1);
        }
        return places;
    }
}
