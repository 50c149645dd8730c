package dev.skep.exec.window;

import dev.skep.exec.Batches;
import dev.skep.exec.Execution;
import dev.skep.exec.Operator;
import dev.skep.exec.Stage;
import dev.skep.expr.Column;
import dev.skep.expr.Columns;
import dev.skep.expr.Evaluator;
import dev.skep.plan.SortKey;
import dev.skep.plan.Window;
import dev.skep.type.Type;
import dev.skep.vector.Batch;
import dev.skep.vector.BatchBuilder;
import dev.skep.vector.FlatVector;
import dev.skep.vector.MemoryBudget;
import dev.skep.vector.RowOrder;
import dev.skep.vector.Vector;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes rows that are sorted by partition and order. It holds them until it has whole partitions that fill a batch, and
 * computes each function over all of those at once. A partition that outgrows its memory becomes a {@link LargePartition}.
 */
final class WindowOperator extends Stage {
    /** About what the frames, the ranks and one function's results take for each row. */
    private static final int WORKING_BYTES = 48;

    private final Window node;
    private final Execution execution;
    private final boolean canSpill;
    private final List<Type> types;
    private final int[] partitionKeys;
    private final int[] orderKeys;
    private final List<Computation> computations = new ArrayList<>();
    private final List<Evaluator> arguments = new ArrayList<>();
    private final MemoryBudget.Reservation memory;
    private final int batchRows;
    private final @Nullable Reach reach;
    private BatchBuilder held;

    /** How many of the first rows held were handed on already, and are only there to be seen by later ones. */
    private int done;

    private @Nullable LargePartition large;

    WindowOperator(Window node, Execution execution, Operator next) {
        super(next);
        this.node = node;
        this.execution = execution;
        canSpill = node.measures().stream().allMatch(ChunkedFunctions::canCompute);
        List<Column> layout = node.input().output();
        types = Columns.types(layout);
        partitionKeys = Columns.positions(node.partitionBy(), layout);
        orderKeys = Columns.positions(SortKey.columns(node.orderBy()), layout);
        for (Window.Measure measure : node.measures()) {
            computations.add(Computation.of(measure, node.orderBy(), execution));
            arguments.add(Evaluator.of(measure.arguments(), layout, execution.functions()));
        }
        reach = Reach.of(node.measures(), computations);
        memory = execution.memory().reserve();
        batchRows = execution.batchRows();
        held = new BatchBuilder(types, 0);
    }

    @Override
    public void accept(Batch batch) {
        int taken = 0;
        if (large != null) {
            FlatVector[] keys = batch.flatColumns(partitionKeys);
            taken = large.hasKey(keys, batch.size() - 1) ? batch.size() : 0;
            while (taken < batch.size() && large.hasKey(keys, taken)) {
                taken++;
            }
            large.add(batch.slice(0, taken));
        }
        if (taken < batch.size()) {
            flushLarge();
            hold(taken == 0 ? batch : batch.slice(taken, batch.size()));
        }
    }

    private void hold(Batch batch) {
        int cut = startOfLastPartition(batch);
        if (cut >= 0 && held.size() + cut >= batchRows / 2 && held.size() + cut > 0) {
            held.add(batch.slice(0, cut));
            flush();
            held.add(batch.slice(cut, batch.size()));
        } else {
            held.add(batch);
        }
        if (reach != null && held.size() > 4L * Math.max(batchRows, reach.before() + reach.after())) {
            flushSettled(reach);
        }
        long bytes = held.bytes() + (long) WORKING_BYTES * held.size();
        // Beyond a gigabyte, a column of strings might not fit in one array.
        long share = Math.min(execution.memory().limit() / (2L * execution.threads()), 1 << 30);
        if (!canSpill) {
            memory.resize(bytes, "a window's partition");
        } else if (reach != null && done > 0) {
            if (!memory.tryResize(bytes)) {
                flushSettled(reach);
            }
        } else if (held.size() > 2 * batchRows && (bytes > share || !memory.tryResize(bytes))) {
            spill();
        }
    }

    private void spill() {
        Batch all = held.build();
        held = new BatchBuilder(types, 0);
        int start = startOfLastPartition(all);
        if (start > 0) {
            held.add(all.slice(0, start));
            flush();
        }
        large = new LargePartition(
                node, arguments, all.slice(start, start + 1).copy().flatColumns(partitionKeys), execution);
        large.add(all.slice(start, all.size()));
        memory.close();
    }

    private void flushLarge() {
        if (large != null) {
            large.push(computations, next);
            large = null;
        }
    }

    /** Where in the batch its last partition begins; -1 if that was in an earlier one. */
    private int startOfLastPartition(Batch batch) {
        FlatVector[] keys = batch.flatColumns(partitionKeys);
        int last = batch.size() - 1;
        if (held.size() > 0
                && RowOrder.compare(held.build().flatColumns(partitionKeys), held.size() - 1, keys, last) == 0) {
            return -1;
        }
        int low = 0;
        for (int high = last; low < high; ) {
            int middle = (low + high) >>> 1;
            if (RowOrder.compare(keys, middle, keys, last) == 0) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    /** Hands on the rows that see no row to come, and keeps those that the others see. */
    private void flushSettled(Reach around) {
        Batch input = held.build();
        flush(input.size() - around.after());
        held.add(input.slice(input.size() - around.after() - around.before(), input.size()));
        done = around.before();
    }

    private void flush() {
        flush(held.size());
    }

    private void flush(int end) {
        Batch input = held.build();
        int size = input.size();
        held = new BatchBuilder(types, Math.min(size, 5 * batchRows));
        Partitions rows = new Partitions(size, input.flatColumns(partitionKeys), input.flatColumns(orderKeys));
        Vector[] results = new Vector[computations.size()];
        for (int i = 0; i < results.length; i++) {
            results[i] = computations.get(i).compute(rows, arguments.get(i).evaluateFlat(input));
        }
        Batches.push(
                input.beside(Batch.of(size, results)).slice(done, end), size < 2 * batchRows ? size : batchRows, next);
        done = 0;
    }

    @Override
    public void end() {
        flushLarge();
        if (held.size() > 0) {
            flush();
        }
        memory.close();
        next.end();
    }
}
