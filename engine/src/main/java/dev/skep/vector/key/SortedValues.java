package dev.skep.vector.key;

import dev.skep.type.ValueOrder;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.RowOrder;
import dev.skep.vector.Rows;
import dev.skep.vector.key.SortKeys.Direction;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The values of a column in order, among which others are placed. A table over the range of their ranks leaves a binary
 * search only the few that lie near. Any thread may ask.
 */
public final class SortedValues {
    private static final int CELL_BITS_OF_A_VALUE = 4;
    private static final int MIN_CELL_BITS = 10;
    private static final int MAX_CELL_BITS = 18;

    private final Direction direction;
    private final FlatVector distinct;
    private final long[] ranks;

    /** Where each distinct value first stands among all, and then their number. */
    private final int[] firsts;

    private final long lowest;
    private final long highest;
    private final int shift;

    /** For each cell of the range, the distinct values in the cells before it. */
    private final int[] cells;

    public SortedValues(FlatVector sorted, Direction direction) {
        this.direction = direction;
        int size = sorted.size();
        int[] begins = IntStream.range(0, size)
                .filter(row -> row == 0 || !RowOrder.equal(sorted, row - 1, sorted, row))
                .toArray();
        firsts = Arrays.copyOf(begins, begins.length + 1);
        firsts[begins.length] = size;
        distinct = sorted.gather(begins, begins.length);
        ranks = SortKeys.ranks(distinct, direction);
        // NULL would stretch the range, and leave all else in one cell.
        int[] present = Rows.unmarked(distinct.nulls(), ranks.length);
        lowest = present.length == 0 ? 0 : ranks[present[0]];
        highest = present.length == 0 ? 0 : ranks[present[present.length - 1]];
        int bits = Math.clamp(
                32L - Integer.numberOfLeadingZeros(ranks.length) + CELL_BITS_OF_A_VALUE, MIN_CELL_BITS, MAX_CELL_BITS);

        shift = Math.max(0, 64 - Long.numberOfLeadingZeros(highest - lowest) - bits);
        cells = new int[(int) ((highest - lowest) >>> shift) + 4];
        for (long rank : ranks) {
            cells[cell(rank) + 1]++;
        }
        for (int i = 1; i < cells.length; i++) {
            cells[i] += cells[i - 1];
        }
    }

    /** The first cell and the last are for what lies outside the range. */
    private int cell(long rank) {
        int outside = (int) ValueOrder.lessMask(rank, lowest) - (int) ValueOrder.lessMask(highest, rank);
        return (int) ((Math.min(Math.max(rank, lowest), highest) - lowest) >>> shift) + 1 + outside;
    }

    /** The number of distinct values. */
    public int count() {
        return ranks.length;
    }

    /** How many of all values come before the distinct one of this number, which may be {@link #count}. */
    public int first(int number) {
        return firsts[number];
    }

    /** For each value, twice the number of distinct ones that come before it, plus one if it equals the next. */
    public int[] places(FlatVector values) {
        long[] sought = SortKeys.ranks(values, direction);
        boolean numbers = values instanceof LongVector || values instanceof DoubleVector;
        int[] places = new int[sought.length];
        for (int row = 0; row < places.length; row++) {
            long rank = sought[row];
            int cell = cell(rank);
            int low = cells[cell];
            int equal = 0;
            for (int high = cells[cell + 1]; low < high; ) {
                int middle = (low + high) >>> 1;
                int order = Long.compare(ranks[middle], rank);
                // The two outermost ranks are shared by NULL and by wider numbers.
                if (order == 0 && (!numbers || rank == Long.MIN_VALUE || rank == Long.MAX_VALUE)) {
                    order = direction.compare(distinct, middle, values, row);
                }
                if (order == 0) {
                    low = middle;
                    equal = 1;
                    break;
                }
                int before = order >> 31;
                low += (middle + 1 - low) & before;
                high += (middle - high) & ~before;
            }
            places[row] = 2 * low + equal;
        }
        return places;
    }
}
