package dev.skep.exec.sort;

import dev.skep.exec.Execution;
import dev.skep.exec.Input;
import dev.skep.exec.Operator;
import dev.skep.exec.OrderedSink;
import dev.skep.exec.Pipe;
import dev.skep.exec.spill.Chunk;
import dev.skep.exec.spill.StoredRows;
import dev.skep.expr.Column;
import dev.skep.expr.Columns;
import dev.skep.function.hash.BucketHash;
import dev.skep.plan.Distribute;
import dev.skep.plan.SortKey;
import dev.skep.plan.Window;
import dev.skep.type.Type;
import dev.skep.vector.key.Hashing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Runs the nodes that put rows in order. */
public final class Sorting {
    private static final int WINDOW_PARTITIONS = 64;
    /** So few rows are sorted as one, which gives them in the order of Hive's one reducer. */
    public static final long FEW_ROWS = 1 << 14;

    private Sorting() {}

    /** The first {@code limit} rows in one order, sorted and handed on by all threads. */
    public static void global(Input input, List<Column> layout, List<SortKey> keys, long limit, Pipe out) {
        Sorter.of(layout, keys, out.execution()).run(stored(input, layout, out), limit, out);
    }

    private static List<Chunk> stored(Input input, List<Column> layout, Pipe out) {
        StoredRows rows = new StoredRows(Columns.types(layout), 1, out.execution());
        input.drainInto(out.breaker(rows.flatSink()));
        return rows.chunks(0);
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
        Sorter sorter = Sorter.of(layout, node.order(), out.execution());
        out.run(node.outputs(), new Pipe.Source() {
            @Override
            public void push(int partition, int worker, Operator operator) {
                sorter.push(rows.chunks(partition), Long.MAX_VALUE, operator);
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
        Sorter sorter = Sorter.of(layout, order, execution);
        List<List<Chunk>> morsels = node.partitionBy().isEmpty()
                ? List.of(stored(input, layout, out))
                : dealt(input, layout, node.partitionBy(), out);
        long share =
                Math.max(FEW_ROWS, morsels.stream().mapToLong(Chunk::totalRows).sum() / execution.threads());
        for (int from = 0, to = 0; from < morsels.size(); from = ++to) {
            while (to < morsels.size() && Chunk.totalRows(morsels.get(to)) <= share) {
                to++;
            }
            List<List<Chunk>> small = morsels.subList(from, to);
            out.run(small.size(), (morsel, _, operator) -> sorter.push(small.get(morsel), Long.MAX_VALUE, operator));
            if (to < morsels.size()) {
                sortTogether(morsels.get(to), sorter, out);
            }
        }
    }

    /** One morsel that has more than a thread's share of the rows is sorted by all threads. */
    private static void sortTogether(List<Chunk> chunks, Sorter sorter, Pipe out) {
        Operator operator = out.begin(0);
        Pipe inOrder =
                out.breaker(new OrderedSink(out.execution(), Long.MAX_VALUE, (_, batch) -> operator.accept(batch)));
        sorter.run(chunks, Long.MAX_VALUE, inOrder);
        inOrder.finish();
        operator.end();
    }

    /** The rows in groups by a hash of their keys. */
    private static List<List<Chunk>> dealt(Input input, List<Column> layout, List<Column> by, Pipe out) {
        StoredRows rows = new StoredRows(Columns.types(layout), WINDOW_PARTITIONS, out.execution());
        int[] keys = Columns.positions(by, layout);
        input.drainInto(out.breaker(() -> rows.writer(
                batch -> StoredRows.byHash(Hashing.of(batch.columns(keys), batch.size()), WINDOW_PARTITIONS, 0))));
        List<List<Chunk>> groups =
                IntStream.range(0, WINDOW_PARTITIONS).mapToObj(rows::chunks).toList();
        List<Chunk> all = groups.stream().flatMap(List::stream).toList();
        return Chunk.totalRows(all) <= FEW_ROWS ? List.of(all) : groups;
    }
}
