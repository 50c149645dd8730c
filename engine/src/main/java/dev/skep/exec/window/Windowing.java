package dev.skep.exec.window;

import dev.skep.exec.Batches;
import dev.skep.exec.Execution;
import dev.skep.exec.Input;
import dev.skep.exec.Pipe;
import dev.skep.exec.sort.Sorting;
import dev.skep.exec.spill.Chunk;
import dev.skep.exec.spill.StoredRows;
import dev.skep.expr.Column;
import dev.skep.expr.Columns;
import dev.skep.plan.Window;
import dev.skep.vector.key.Hashing;
import java.util.List;
import java.util.stream.IntStream;

/** Runs a {@link Window} in the cheapest way that its functions allow. */
public final class Windowing {
    private static final int HASH_PARTITIONS = 64;

    private Windowing() {}

    public static void run(Input input, Window node, Pipe out) {
        if (PartitionTotals.canCompute(node)) {
            withoutSorting(input, node, out);
        } else if (node.ranksWanted() == Window.ALL_RANKS) {
            sorted(input, node, out);
        } else {
            sorted(pipe -> keepContenders(input, node, pipe), node, out);
        }
    }

    private static void keepContenders(Input input, Window node, Pipe pipe) {
        input.drainInto(pipe.through(next -> new Contenders(node, next)));
        pipe.finish();
    }

    private static void sorted(Input input, Window node, Pipe out) {
        Pipe computing = out.through(next -> RankOperator.canCompute(node)
                ? new RankOperator(node, next)
                : new WindowOperator(node, out.execution(), next));
        Sorting.forWindow(input, node, computing);
        computing.finish();
    }

    /** Stores the rows, where they may spill, and reads them twice: to aggregate them, and to hand them on. */
    private static void withoutSorting(Input input, Window node, Pipe out) {
        Execution execution = out.execution();
        List<Column> layout = node.input().output();
        int[] keys = Columns.positions(node.partitionBy(), layout);
        StoredRows rows = new StoredRows(Columns.types(layout), keys.length == 0 ? 1 : HASH_PARTITIONS, execution);
        input.drainInto(out.breaker(() -> rows.writer(
                batch -> StoredRows.byHash(Hashing.of(batch.columns(keys), batch.size()), rows.count(), 0))));
        if (IntStream.range(0, rows.count()).mapToLong(rows::rows).sum() <= Sorting.FEW_ROWS) {
            sorted(pipe -> replay(rows, pipe), node, out);
        } else if (keys.length == 0) {
            List<Chunk> chunks = rows.chunks(0);
            try (PartitionTotals totals = new PartitionTotals(node, chunks, execution)) {
                out.run(chunks.size(), (morsel, _, operator) -> totals.push(chunks.get(morsel), operator));
            }
        } else {
            out.run(rows.count(), (partition, _, operator) -> {
                List<Chunk> chunks = rows.chunks(partition);
                try (PartitionTotals totals = new PartitionTotals(node, chunks, execution)) {
                    chunks.forEach(chunk -> totals.push(chunk, operator));
                }
            });
        }
    }

    private static void replay(StoredRows rows, Pipe pipe) {
        pipe.run(1, (_, _, operator) -> {
            for (int partition = 0; partition < rows.count(); partition++) {
                rows.drain(
                        partition, batch -> Batches.push(batch, pipe.execution().batchRows(), operator));
            }
        });
        pipe.finish();
    }
}
