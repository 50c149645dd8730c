package dev.skep.vector.key;

import dev.skep.vector.Batch;
import dev.skep.vector.FlatVector;
import dev.skep.vector.Grouping;
import dev.skep.vector.RowOrder;
import dev.skep.vector.Rows;
import dev.skep.vector.key.SortKeys.Direction;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Distinct keys in order, which cut all keys into parts. Part {@code 2i} has the keys just before splitter {@code i},
 * and part {@code 2i + 1} those that equal it. Any thread may ask.
 */
public final class Splitters {
    private final int column;
    private final int first;
    private final int end;
    private final SortedValues sorted;

    /** For each distinct value of this column, the splitters that have it, by their next column; none at the last. */
    private final Splitters[] ties;

    /** The splitters from {@code first} up to {@code end}, which agree in the columns before this one. */
    private Splitters(FlatVector[] keys, List<Direction> directions, int column, int first, int end) {
        this.column = column;
        this.first = first;
        this.end = end;
        sorted = new SortedValues(keys[column].slice(first, end), directions.get(column));
        ties = new Splitters[column + 1 < keys.length ? sorted.count() : 0];
        Arrays.setAll(
                ties,
                i -> new Splitters(keys, directions, column + 1, first + sorted.first(i), first + sorted.first(i + 1)));
    }

    /** Cuts a sample of at least one row into about so many parts of equal size. */
    public static Splitters of(FlatVector[] sample, List<Direction> directions, int ranges) {
        int[] order = KeySort.order(sample, directions, sample[0].size());
        int[] chosen = new int[Math.max(1, ranges - 1)];
        int count = 0;
        for (int i = 0; i < chosen.length; i++) {
            int row = order[(int) ((i + 1L) * order.length / (chosen.length + 1))];
            if (count == 0 || RowOrder.compare(sample, chosen[count - 1], sample, row) != 0) {
                chosen[count++] = row;
            }
        }
        // The copy lies close together, for the processor's cache.
        FlatVector[] keys =
                Batch.of(order.length, sample).take(chosen, count).copy().flatColumns(Rows.range(0, sample.length));
        return new Splitters(keys, directions, 0, 0, count);
    }

    public int parts() {
        return 2 * end + 1;
    }

    public static boolean hasOneKey(int part) {
        return part % 2 == 1;
    }

    /** The part of each row. */
    public int[] partsOf(FlatVector[] keys) {
        return partsOf(keys, null, keys[0].size());
    }

    /** The parts of some rows; null is all of them. */
    private int[] partsOf(FlatVector[] keys, int @Nullable [] rows, int count) {
        int[] parts = sorted.places(rows == null ? keys[column] : keys[column].gather(rows, count));
        int[] tiedWith = new int[count];
        int differing = 0;
        for (int i = 0; i < count; i++) {
            int place = parts[i];
            tiedWith[i] = place >>> 1 | ((place & 1) - 1);
            differing |= tiedWith[i] ^ tiedWith[0];
            parts[i] = 2 * (first + sorted.first(place >>> 1)) + (place & 1);
        }
        if (ties.length == 0 || count == 0 || (differing == 0 && tiedWith[0] < 0)) {
            return parts;
        }
        if (differing == 0) {
            return ties[tiedWith[0]].partsOf(keys, rows, count);
        }
        Grouping tied = Grouping.of(tiedWith, count, ties.length);
        for (int value = 0; value < ties.length; value++) {
            int[] some = tied.rowsOf(value);
            if (some.length > 0) {
                int[] found = ties[value].partsOf(
                        keys, rows == null ? some : Rows.gather(rows, some, some.length), some.length);
                for (int i = 0; i < some.length; i++) {
                    parts[some[i]] = found[i];
                }
            }
        }
        return parts;
    }
}
