package dev.skep.exec.sort;

import dev.skep.exec.Batches;
import dev.skep.exec.Execution;
import dev.skep.exec.Input;
import dev.skep.exec.Operator;
import dev.skep.exec.Pipe;
import dev.skep.exec.spill.StoredRows;
import dev.skep.expr.Column;
import dev.skep.expr.Columns;
import dev.skep.function.hash.BucketHash;
import dev.skep.plan.Distribute;
import dev.skep.plan.SortKey;
import dev.skep.plan.Window;
import dev.skep.type.Type;
import dev.skep.vector.Batch;
import dev.skep.vector.MemoryBudget;
import dev.skep.vector.Rows;
import dev.skep.vector.key.Hashing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Runs the nodes that put rows in order. */
public final class Sorting {
    private static final int WINDOW_PARTITIONS = 64;
    /** So few rows are sorted as one, which gives them in the order of Hive's one reducer. */
    public static final long FEW_ROWS = 1 << 14;

    private Sorting() {}

    /** Each thread gathers its own rows. They are then sorted and handed on, stretch by stretch, by all threads. */
    public static void global(Input input, List<Column> layout, List<SortKey> keys, long limit, Pipe out) {
        Execution execution = out.execution();
        List<Sorter> sorters = sortEach(input, layout, keys, limit, out);
        SortedRows sorted = sorted(sorters, limit, execution, true);
        while (!out.isSatisfied()) {
            List<SortedRows.Stretch> stretches = sorted.next(4 * execution.threads());
            if (stretches.isEmpty()) {
                break;
            }
            out.run(
                    stretches.size(),
                    (morsel, _, operator) ->
                            Batches.push(stretches.get(morsel).rows(), execution.batchRows(), operator));
        }
        sorters.forEach(Sorter::close);
    }

    /** Putting the rows of several threads together takes as much memory again, for a moment. */
    private static SortedRows sorted(List<Sorter> sorters, long limit, Execution execution, boolean inParallel) {
        long bytes =
                sorters.size() > 1 ? sorters.stream().mapToLong(Sorter::bytes).sum() : 0;
        try (MemoryBudget.Reservation copy = execution.memory().reserve()) {
            if (!sorters.isEmpty()
                    && sorters.stream().noneMatch(Sorter::hasSpilled)
                    && bytes < Integer.MAX_VALUE
                    && (bytes == 0 || copy.tryResize(bytes))) {
                return new WholeSort(sorters, limit, inParallel ? execution::parallel : null);
            }
        }
        List<List<Run>> runs = new ArrayList<>(Collections.nCopies(sorters.size(), List.of()));
        execution.parallel(sorters.size(), i -> runs.set(i, sorters.get(i).runs()));
        return new Merge(runs, limit);
    }

    private static List<Sorter> sortEach(Input input, List<Column> layout, List<SortKey> keys, long limit, Pipe out) {
        List<Sorter> sorters = new CopyOnWriteArrayList<>();
        input.drainInto(out.breaker(() -> {
            Sorter sorter = new Sorter(layout, keys, limit, out.execution());
            sorters.add(sorter);
            return sorter;
        }));
        return sorters;
    }

    public static void distribute(Input input, Distribute node, Pipe out) {
        List<Column> layout = node.output();
        if (node.outputs() <= 1) {
            if (node.order().isEmpty()) {
                input.drainInto(out.through(next -> next));
            } else {
                global(input, layout, node.order(), Long.MAX_VALUE, out);
            }
            return;
        }
        StoredRows rows = new StoredRows(Columns.types(layout), node.outputs(), out.execution());
        StoredRows.Dealer streams = streams(layout, node.keys(), node.outputs());
        input.drainInto(out.breaker(() -> rows.writer(streams)));
        out.run(node.outputs(), new Pipe.Source() {
            @Override
            public void push(int partition, int worker, Operator operator) {
                pushSorted(sorter -> rows.drain(partition, sorter), layout, node.order(), out.execution(), operator);
            }

            @Override
            public int stream(int partition) {
                return partition;
            }
        });
    }

    /** Chooses each row's output of DISTRIBUTE BY, by Hive's hash of the keys or else of all columns. */
    public static StoredRows.Dealer streams(List<Column> layout, List<Column> by, int outputs) {
        int[] keys = Columns.positions(by.isEmpty() ? layout : by, layout);
        List<Type> types =
                Arrays.stream(keys).mapToObj(key -> layout.get(key).type()).toList();
        return batch -> {
            int[] hashes = BucketHash.of(2, types, batch.flatColumns(keys), batch.size());
            Arrays.setAll(hashes, i -> (hashes[i] & Integer.MAX_VALUE) % outputs);
            return hashes;
        };
    }

    /** Pushes morsels that each hold whole partitions of the window, sorted. */
    public static void forWindow(Input input, Window node, Pipe out) {
        Execution execution = out.execution();
        List<Column> layout = node.input().output();
        List<SortKey> order = new ArrayList<>();
        node.partitionBy().forEach(column -> order.add(new SortKey(column, false, true)));
        order.addAll(node.orderBy());
        if (node.partitionBy().isEmpty()) {
            List<Sorter> sorters = sortEach(input, layout, order, Long.MAX_VALUE, out);
            out.run(1, (_, _, operator) -> pushInOrder(sorters, true, execution, operator));
            return;
        }
        StoredRows rows = new StoredRows(Columns.types(layout), WINDOW_PARTITIONS, execution);
        int[] keys = Columns.positions(node.partitionBy(), layout);
        input.drainInto(out.breaker(() -> rows.writer(
                batch -> StoredRows.byHash(Hashing.of(batch.columns(keys), batch.size()), WINDOW_PARTITIONS, 0))));
        int morsels =
                IntStream.range(0, WINDOW_PARTITIONS).mapToLong(rows::rows).sum() <= FEW_ROWS ? 1 : WINDOW_PARTITIONS;
        out.run(
                morsels,
                (morsel, _, operator) -> pushSorted(
                        sorter -> {
                            for (int partition = morsel; partition < WINDOW_PARTITIONS; partition += morsels) {
                                rows.drain(partition, sorter);
                            }
                        },
                        layout,
                        order,
                        execution,
                        operator));
    }

    /** Sorts on the calling thread. */
    private static void pushSorted(
            Consumer<Consumer<Batch>> rows,
            List<Column> layout,
            List<SortKey> keys,
            Execution execution,
            Operator out) {
        if (keys.isEmpty()) {
            rows.accept(batch -> Batches.push(batch, execution.batchRows(), out));
            return;
        }
        Sorter sorter = new Sorter(layout, keys, Long.MAX_VALUE, execution);
        rows.accept(sorter::accept);
        pushInOrder(List.of(sorter), false, execution, out);
    }

    private static void pushInOrder(List<Sorter> sorters, boolean inParallel, Execution execution, Operator out) {
        SortedRows sorted = sorted(sorters, Long.MAX_VALUE, execution, inParallel);
        int most = inParallel ? 4 * execution.threads() : 1;
        for (var next = sorted.next(most); !next.isEmpty() && !out.isSatisfied(); next = sorted.next(most)) {
            for (Batch rows : inParallel
                    ? loaded(next, execution)
                    : List.of(next.getFirst().rows())) {
                Batches.push(rows, execution.batchRows(), out);
            }
        }
        sorters.forEach(Sorter::close);
    }

    /** Fetching rows from all over memory takes longer than most of what one thread then does with them. */
    private static List<Batch> loaded(List<SortedRows.Stretch> stretches, Execution execution) {
        Batch[] batches = new Batch[stretches.size()];
        execution.parallel(batches.length, i -> {
            Batch rows = stretches.get(i).rows();
            batches[i] = Batch.of(rows.size(), rows.columns(Rows.range(0, rows.width())));
        });
        return List.of(batches);
    }
}
