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
import dev.skep.vector.ConstantVector;
import dev.skep.vector.Grouping;
import dev.skep.vector.LongVector;
import dev.skep.vector.MemoryBudget;
import dev.skep.vector.Rows;
import dev.skep.vector.key.KeySort;
import dev.skep.vector.key.SortKeys;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sorts one thread's rows into runs: one in memory, and one on disk for each time that memory ran out. With a limit it
 * keeps only the first rows, and turns others away on their leading key before their other columns are decoded.
 */
final class Sorter implements Operator, AutoCloseable {
    private static final int SPILLED_BLOCK_BYTES = 256 << 10;
    private static final long MIN_SPILL_BYTES = 32 << 10;
    /** What {@link KeySort} needs for each row. */
    private static final int SORT_BYTES_PER_ROW = 32;

    private static final int MIN_ROWS_TO_CUT = 1024;

    private final List<Type> types;
    private final int[] keyPositions;
    private final List<SortKeys.Direction> directions;
    private final long limit;
    private final Execution execution;
    private final MemoryBudget.Reservation reservation;
    private final List<Run> runs = new ArrayList<>();

    /** The rows, and their morsel's number as a last key, so that ties keep their order whichever thread had them. */
    private BatchBuilder rows;

    private int morsel;
    /** The key of the last row within the limit, once there are that many, and its leading column as a rank. */
    private byte @Nullable [] lastKey;

    private long lastRank;

    Sorter(List<Column> layout, List<SortKey> keys, long limit, Execution execution) {
        this.limit = limit;
        this.execution = execution;
        types = Columns.types(layout);
        types.add(Primitive.BIGINT);
        keyPositions = Arrays.copyOf(Columns.positions(SortKey.columns(keys), layout), keys.size() + 1);
        keyPositions[keys.size()] = layout.size();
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
        Batch numbered =
                batch.beside(Batch.of(batch.size(), ConstantVector.of(Primitive.BIGINT, (long) morsel, batch.size())));
        rows.add(lastKey == null ? numbered : before(lastKey, encodedKeys(numbered), numbered));
        if (rows.size() / 2 > limit && rows.size() >= MIN_ROWS_TO_CUT) {
            cut();
        }
        long bytes = rows.bytes() + (long) SORT_BYTES_PER_ROW * rows.size();
        long share = Math.min(execution.memory().limit() / (2L * execution.threads()), 1 << 30);
        if (bytes > MIN_SPILL_BYTES && (bytes > share || !reservation.tryResize(bytes))) {
            spill();
        }
    }

    /** A tight bound lets later morsels leave their other columns unread, and sorting a few rows costs next to nothing. */
    @Override
    public void end() {
        if (rows.size() > limit && limit < MIN_ROWS_TO_CUT) {
            cut();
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

    private BytesVector encodedKeys(Batch numbered) {
        return SortKeys.encode(numbered.flatColumns(keyPositions), directions, numbered.size());
    }

    /** The order of rows like this sorter's. Those of one sorter are in the order of their morsels already. */
    int[] order(Batch numbered, boolean byMorsel, KeySort.@Nullable Threads threads) {
        int size = numbered.size();
        int[] first = byMorsel
                ? byMorsel((LongVector) numbered.column(types.size() - 1).flat())
                : Rows.range(0, size);
        return KeySort.reorder(
                first, numbered.flatColumns(Arrays.copyOf(keyPositions, keyPositions.length - 1)), directions, threads);
    }

    private static int[] byMorsel(LongVector morsels) {
        int[] numbers = new int[morsels.size()];
        int last = 0;
        for (int row = 0; row < numbers.length; row++) {
            numbers[row] = (int) morsels.get(row);
            last = Math.max(last, numbers[row]);
        }
        return Grouping.of(numbers, numbers.length, last + 1).rows();
    }

    private void cut() {
        Batch all = takeRows();
        int[] order = order(all, false, null);
        if (limit > 0) {
            rows.add(all.take(order, (int) limit));
            Batch last = all.take(new int[] {order[(int) limit - 1]}, 1);
            lastKey = encodedKeys(last).copy(0);
            lastRank = SortKeys.ranks(last.column(keyPositions[0]).flat(), directions.getFirst())[0];
        }
    }

    /** The rows in memory, which are then the caller's. */
    Batch takeRows() {
        Batch all = rows.build();
        rows = new BatchBuilder(types, 0);
        return all;
    }

    /** The rows in memory in sorted blocks, each with its encoded keys in place of the morsels' numbers. */
    private Stream<Batch> sortedBlocks() {
        int step = Math.clamp(SPILLED_BLOCK_BYTES * (long) rows.size() / Math.max(1, rows.bytes()), 1, 1 << 14);
        Batch all = takeRows();
        int[] order = order(all, false, null);
        int size = (int) Math.min(limit, order.length);
        return IntStream.range(0, Math.ceilDiv(size, step)).mapToObj(block -> {
            execution.checkRunning();
            int[] chosen = Arrays.copyOfRange(order, block * step, Math.min((block + 1) * step, size));
            Batch numbered = all.take(chosen, chosen.length);
            return numbered.project(Rows.range(0, types.size() - 1))
                    .beside(Batch.of(chosen.length, encodedKeys(numbered)))
                    .copy();
        });
    }

    private void spill() {
        List<Chunk> chunks = sortedBlocks().map(execution.chunks()::spill).toList();
        runs.add(new Run(chunks.stream().map(Chunk::load).iterator()));
        reservation.close();
    }

    boolean hasSpilled() {
        return !runs.isEmpty();
    }

    /** The memory of the rows that have not been spilled. */
    long bytes() {
        return rows.bytes();
    }

    /** Ends the input, and gives all of it as runs. */
    List<Run> runs() {
        runs.add(new Run(sortedBlocks().iterator()));
        return runs;
    }

    @Override
    public void close() {
        reservation.close();
    }
}
