package dev.skep.exec.sort;

import dev.skep.exec.Execution;
import dev.skep.exec.Morsel;
import dev.skep.exec.Operator;
import dev.skep.exec.spill.Chunk;
import dev.skep.expr.Column;
import dev.skep.expr.Columns;
import dev.skep.plan.SortKey;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.vector.Batch;
import dev.skep.vector.BatchBuilder;
import dev.skep.vector.Bytes;
import dev.skep.vector.BytesVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.MemoryBudget;
import dev.skep.vector.key.KeySort;
import dev.skep.vector.key.SortKeys;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sorts one thread's rows into runs: one in memory, and one on disk for each time that memory ran out. With a limit it
 * keeps only the first rows, and turns others away on their leading key before their other columns are decoded.
 */
final class Sorter implements Operator, AutoCloseable {
    private static final int SPILLED_BLOCK_BYTES = 256 << 10;
    private static final long MIN_SPILL_BYTES = 32 << 10;
    /** What {@link KeySort} needs for each row. */
    private static final int SORT_BYTES_PER_ROW = 24;

    private static final int MIN_ROWS_TO_CUT = 1024;

    private final List<Type> types;
    private final int[] keyPositions;
    private final List<SortKeys.Direction> directions;
    private final long limit;
    private final Execution execution;
    private final MemoryBudget.Reservation reservation;
    private final List<Run> runs = new ArrayList<>();

    /** The rows, with their encoded key as one more column. */
    private BatchBuilder rows;

    private int morsel;
    /** The key of the last row within the limit, once there are that many, and its leading column as a rank. */
    private byte @Nullable [] lastKey;

    private long lastRank;

    Sorter(List<Column> layout, List<SortKey> keys, long limit, Execution execution) {
        this.limit = limit;
        this.execution = execution;
        types = Columns.types(layout);
        types.add(Primitive.BINARY);
        keyPositions = Columns.positions(SortKey.columns(keys), layout);
        directions = new ArrayList<>(SortKey.directions(keys));
        directions.add(SortKeys.Direction.ASCENDING);
        reservation = execution.memory().reserve();
        rows = new BatchBuilder(types, 0);
    }

    @Override
    public void begin(Morsel next) {
        morsel = next.index();
    }

    @Override
    public void accept(Batch all) {
        Batch batch = lastKey == null ? all : notAfterLastRank(all);
        if (batch.size() == 0) {
            return;
        }
        // The morsel's number ends the key, so that ties keep the input's order whichever thread had them.
        FlatVector[] keyColumns = Arrays.copyOf(batch.flatColumns(keyPositions), keyPositions.length + 1);
        long[] number = new long[batch.size()];
        Arrays.fill(number, morsel);
        keyColumns[keyPositions.length] = new LongVector(batch.size(), null, number);
        BytesVector keys = SortKeys.encode(keyColumns, directions, batch.size());
        Batch keyed = batch.beside(Batch.of(batch.size(), keys));
        rows.add(lastKey == null ? keyed : before(lastKey, keys, keyed));
        if (rows.size() / 2 > limit && rows.size() >= MIN_ROWS_TO_CUT) {
            cut();
        }
        long bytes = rows.bytes() + (long) SORT_BYTES_PER_ROW * rows.size();
        long share = Math.min(execution.memory().limit() / (2L * execution.threads()), 1 << 30);
        if (bytes > MIN_SPILL_BYTES && (bytes > share || !reservation.tryResize(bytes))) {
            spill();
        }
    }

    private Batch notAfterLastRank(Batch batch) {
        long[] ranks = SortKeys.ranks(batch.column(keyPositions[0]).flat(), directions.getFirst());
        int[] kept = new int[ranks.length];
        int count = 0;
        for (int i = 0; i < ranks.length; i++) {
            if (ranks[i] <= lastRank) {
                kept[count++] = i;
            }
        }
        return batch.select(kept, count);
    }

    private static Batch before(byte[] bound, BytesVector keys, Batch batch) {
        int[] kept = new int[keys.size()];
        int count = 0;
        for (int i = 0; i < kept.length; i++) {
            if (Bytes.compare(keys.data(), keys.start(i), keys.end(i), bound, 0, bound.length) < 0) {
                kept[count++] = i;
            }
        }
        return batch.select(kept, count);
    }

    private void cut() {
        Run.Block first = sorted();
        rows = new BatchBuilder(types, first.size());
        if (first.size() > 0) {
            rows.add(first.rows(0, first.size()));
            Batch last = first.rows(first.size() - 1, first.size());
            lastKey = ((BytesVector) last.column(types.size() - 1)).copy(0);
            lastRank = SortKeys.ranks(last.column(keyPositions[0]).flat(), directions.getFirst())[0];
        }
    }

    private Run.Block sorted() {
        Batch all = rows.build();
        int[] order = KeySort.order((BytesVector) all.column(types.size() - 1));
        return new Run.Block(all, order, (int) Math.min(limit, order.length));
    }

    private void spill() {
        int step = Math.clamp(SPILLED_BLOCK_BYTES * (long) rows.size() / rows.bytes(), 1, 1 << 14);
        Run.Block block = sorted();
        List<Chunk> chunks = new ArrayList<>();
        for (int from = 0; from < block.size(); from += step) {
            execution.checkRunning();
            chunks.add(execution
                    .chunks()
                    .spill(block.rows(from, Math.min(from + step, block.size())).copy()));
        }
        runs.add(
                new Run(chunks.stream().map(Chunk::load).map(Run.Block::inOrder).iterator()));
        rows = new BatchBuilder(types, 0);
        reservation.close();
    }

    @Override
    public void finish() {
        runs.add(new Run(List.of(sorted()).iterator()));
    }

    List<Run> runs() {
        return runs;
    }

    @Override
    public void close() {
        reservation.close();
    }
}
