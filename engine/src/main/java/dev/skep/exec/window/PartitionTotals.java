package dev.skep.exec.window;

import dev.skep.exec.Batches;
import dev.skep.exec.Execution;
import dev.skep.exec.Operator;
import dev.skep.exec.spill.Chunk;
import dev.skep.expr.Column;
import dev.skep.expr.Columns;
import dev.skep.expr.Evaluator;
import dev.skep.expr.Exprs;
import dev.skep.function.Accumulator;
import dev.skep.function.FunctionKind;
import dev.skep.function.Functions;
import dev.skep.function.aggregate.Aggregates;
import dev.skep.plan.Window;
import dev.skep.vector.Batch;
import dev.skep.vector.ConstantVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.MemoryBudget;
import dev.skep.vector.Vector;
import dev.skep.vector.key.KeyTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Aggregates over whole partitions, which need only grouping and no order. */
final class PartitionTotals implements AutoCloseable {
    private final int[] keys;
    private final @Nullable KeyTable partitions;
    private final FlatVector[] results;
    private final int batchRows;
    private final MemoryBudget.Reservation memory;

    static boolean canCompute(Window node) {
        return node.orderBy().isEmpty() && node.measures().stream().allMatch(PartitionTotals::isTotal);
    }

    private static boolean isTotal(Window.Measure measure) {
        Window.Frame frame = measure.frame();
        boolean whole = frame.range()
                || (frame.start() == Window.Frame.UNBOUNDED_PRECEDING
                        && frame.end() == Window.Frame.UNBOUNDED_FOLLOWING);
        return whole
                && !measure.distinct()
                && (measure.function().user() != null
                        || Functions.kindOf(measure.function().name()) == FunctionKind.AGGREGATE);
    }

    /** Aggregates chunks that hold whole partitions, in any order. */
    PartitionTotals(Window node, List<Chunk> chunks, Execution execution) {
        List<Column> layout = node.input().output();
        keys = Columns.positions(node.partitionBy(), layout);
        partitions = keys.length == 0 ? null : KeyTable.of(Columns.types(node.partitionBy()));
        batchRows = execution.batchRows();
        memory = execution.memory().reserve();
        List<Accumulator> accumulators = new ArrayList<>();
        List<Evaluator> arguments = new ArrayList<>();
        for (Window.Measure measure : node.measures()) {
            accumulators.add(
                    Aggregates.create(measure.function(), Exprs.arguments(measure.arguments()), execution.functions()));
            arguments.add(Evaluator.of(measure.arguments(), layout, execution.functions()));
        }
        for (Chunk chunk : chunks) {
            execution.checkRunning();
            Batch batch = chunk.load();
            int[] groups = new int[batch.size()];
            long bytes = 0;
            if (partitions != null) {
                partitions.insert(batch.columns(keys), batch.size(), groups);
                bytes = partitions.bytes();
            }
            for (int i = 0; i < accumulators.size(); i++) {
                accumulators.get(i).grow(groupCount());
                accumulators.get(i).add(groups, arguments.get(i).evaluateFlat(batch), batch.size());
                bytes += accumulators.get(i).bytes();
            }
            memory.resize(bytes, "a window's aggregation");
        }
        results = accumulators.stream()
                .map(accumulator -> accumulator.result(0, groupCount()))
                .toArray(FlatVector[]::new);
    }

    private int groupCount() {
        return partitions == null ? 1 : partitions.size();
    }

    /** Pushes one of the chunks with the results beside its rows, and releases it. Any thread may call this. */
    void push(Chunk chunk, Operator out) {
        Batch batch = chunk.take();
        int size = batch.size();
        Vector[] columns = new Vector[results.length];
        if (partitions == null) {
            Arrays.setAll(columns, i -> new ConstantVector(size, results[i]));
        } else {
            int[] groups = new int[size];
            partitions.find(batch.columns(keys), size, groups);
            Arrays.setAll(columns, i -> results[i].gather(groups, size));
        }
        Batches.push(batch.beside(Batch.of(size, columns)), batchRows, out);
    }

    @Override
    public void close() {
        memory.close();
    }
}
