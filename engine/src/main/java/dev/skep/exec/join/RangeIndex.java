package dev.skep.exec.join;

import dev.skep.expr.Expr;
import dev.skep.plan.JoinBounds;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.RowOrder;
import dev.skep.vector.Rows;
import dev.skep.vector.Vector;
import dev.skep.vector.key.KeySort;
import dev.skep.vector.key.SortKeys;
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
    private final FlatVector sorted;

    /** At each place, the greatest operand of the floor so far. */
    private final FlatVector highest;

    /** Takes the right operands of the given rows, as {@link JoinBounds#operands} lists them. */
    RangeIndex(JoinBounds bounds, int[] chosen, FlatVector[] operands) {
        this.bounds = bounds;
        FlatVector last = operands[operands.length - 1];
        int[] present = Rows.unmarked(Rows.eitherNull(operands[0].nulls(), last.nulls(), chosen.length), chosen.length);
        int size = present.length;
        FlatVector[] key = {operands[0].gather(present, size)};
        int[] order = Rows.gather(present, KeySort.order(key, List.of(SortKeys.Direction.ASCENDING), size, null), size);
        rows = Rows.gather(chosen, order, size);
        sorted = operands[0].gather(order, size);
        for (int i = 1; i < size; i++) {
            order[i] = RowOrder.compare(last, order[i - 1], last, order[i]) > 0 ? order[i - 1] : order[i];
        }
        highest = last.gather(order, size);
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
                        : places(highest, operands[operands.length - 1].flat(), 0, rows.length),
                bounds.ceiling() == null ? Rows.repeated(rows.length, size) : places(sorted, operands[0].flat(), 1, 0));
    }

    /** For each value, how many of the ascending ones compare to it as less than {@code below}. */
    private static int[] places(FlatVector ascending, FlatVector values, int below, int ofNull) {
        int[] places = new int[values.size()];
        // All rows take each step together, so that no load waits for the one before it.
        for (int left = ascending.size(); left > 0; left = left == 1 ? 0 : left - left / 2) {
            int step = Math.max(1, left / 2);
            if (ascending instanceof LongVector a && values instanceof LongVector b && !a.isWide() && !b.isWide()) {
                advance(a.values(), b.values(), below, step, places);
            } else {
                for (int i = 0; i < places.length; i++) {
                    places[i] += RowOrder.compare(ascending, places[i] + step - 1, values, i) < below ? step : 0;
                }
            }
        }
        for (int i = 0; values.nulls() != null && i < places.length; i++) {
            places[i] = values.isNull(i) ? ofNull : places[i];
        }
        return places;
    }

    /** One step of every search, with no branch to mispredict. */
    private static void advance(long[] ascending, long[] values, int below, int step, int[] places) {
        for (int i = 0; i < places.length; i++) {
            long held = ascending[places[i] + step - 1];
            long difference = held - values[i];
            long less = (difference ^ ((held ^ values[i]) & (difference ^ held))) >> 63;
            long equal = ~(difference | -difference) >> 63;
            places[i] += step & (int) (less | (equal & -below));
        }
    }
}
