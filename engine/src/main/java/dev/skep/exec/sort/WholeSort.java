package dev.skep.exec.sort;

import dev.skep.vector.Batch;
import dev.skep.vector.Concatenation;
import dev.skep.vector.Rows;
import dev.skep.vector.Vector;
import dev.skep.vector.key.KeySort;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Rows that all fit in memory are put together and sorted as one, which leaves nothing to merge. */
final class WholeSort implements SortedRows {
    private static final int STRETCH_ROWS = 1 << 15;

    private final Batch rows;
    private final int[] order;
    private final int size;
    private int position;

    /** Takes the rows of sorters that have not spilled. Without threads, it works on this one. */
    WholeSort(List<Sorter> sorters, long limit, KeySort.@Nullable Threads threads) {
        Sorter model = sorters.getFirst();
        List<Batch> pieces = sorters.stream().map(Sorter::takeRows).toList();
        Batch all = pieces.size() == 1 ? pieces.getFirst() : joined(pieces, threads);
        order = model.order(all, pieces.size() > 1, threads);
        rows = all.project(Rows.range(0, all.width() - 1));
        size = (int) Math.min(limit, order.length);
    }

    private static Batch joined(List<Batch> pieces, KeySort.@Nullable Threads threads) {
        int size = pieces.stream().mapToInt(Batch::size).sum();
        Vector[] columns = new Vector[pieces.getFirst().width()];
        IntConsumer join = column -> columns[column] = Concatenation.of(
                pieces.stream().map(piece -> piece.column(column).flat()).toList());
        if (threads == null || size <= STRETCH_ROWS) {
            IntStream.range(0, columns.length).forEach(join);
        } else {
            threads.parallel(columns.length, join);
        }
        return Batch.of(size, columns);
    }

    @Override
    public List<Stretch> next(int most) {
        List<Stretch> stretches = new ArrayList<>();
        while (stretches.size() < most && position < size) {
            int from = position;
            int to = (int) Math.min(size, (long) from + STRETCH_ROWS);
            // A lazy batch belongs to one thread, so each stretch has its own.
            Batch own = Batch.of(rows.size(), rows.columns(Rows.range(0, rows.width())));
            stretches.add(() -> own.take(Arrays.copyOfRange(order, from, to), to - from));
            position = to;
        }
        return stretches;
    }
}
