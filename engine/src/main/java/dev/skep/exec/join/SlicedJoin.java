package dev.skep.exec.join;

import static java.util.Objects.requireNonNull;

import dev.skep.exec.Batches;
import dev.skep.exec.Execution;
import dev.skep.exec.Operator;
import dev.skep.exec.spill.Chunk;
import dev.skep.plan.Join;
import dev.skep.vector.Batch;
import dev.skep.vector.LongVector;
import dev.skep.vector.MemoryBudget;
import dev.skep.vector.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Joins, on one thread, to a right side that neither fits in memory nor can be dealt by key: one huge key, or no
 * equality. The left side is read once for each slice of the right, and its rows remember whether they have matched.
 */
final class SlicedJoin {
    private static final long MAX_SLICE_BYTES = 1 << 29;

    /** A stored batch of left rows, with those that have a match so far and those whose mark may be NULL. */
    @SuppressWarnings("ArrayRecordComponent")
    private record LeftRows(Chunk chunk, boolean[] matched, boolean[] unknown) {}

    private final Join node;
    private final Execution execution;
    private final Operator out;
    private final List<LeftRows> left = new ArrayList<>();

    SlicedJoin(Join node, List<Chunk> leftChunks, Execution execution, Operator out) {
        this.node = node;
        this.execution = execution;
        this.out = out;
        for (Chunk chunk : leftChunks) {
            left.add(new LeftRows(chunk, new boolean[chunk.rows()], new boolean[chunk.rows()]));
        }
    }

    void run(List<Chunk> right) {
        for (int from = 0, to; from < right.size() && !out.isSatisfied(); from = to) {
            try (MemoryBudget.Reservation memory = execution.memory().reserve()) {
                to = sliceEnd(right, from, memory);
                joinSlice(new JoinTable(node, right.subList(from, to), false, execution));
            }
        }
        for (LeftRows rows : left) {
            execution.checkRunning();
            if (node.kind().keepsLeft() || node.kind() == Join.Kind.SEMI) {
                Batches.push(settled(rows), execution.batchRows(), out);
            }
            rows.chunk.release();
        }
    }

    /** A slice has at least one chunk, however short memory is. */
    private int sliceEnd(List<Chunk> right, int from, MemoryBudget.Reservation memory) {
        long share = Math.min(execution.memory().limit() / (2L * execution.threads()), MAX_SLICE_BYTES);
        long bytes = 0;
        for (int to = from; to < right.size(); to++) {
            bytes += JoinTable.bytes(right.get(to).bytes(), right.get(to).rows());
            if (bytes > share || !memory.tryResize(bytes)) {
                return Math.max(to, from + 1);
            }
        }
        return right.size();
    }

    private void joinSlice(JoinTable table) {
        Matcher matcher = new Matcher(node, table, table.index(), execution);
        UnknownMarks marks = table.unknownMarks();
        var unknownMarks = marks == null ? null : marks.finder();
        for (LeftRows rows : left) {
            Batch all = rows.chunk.load();
            for (int first = 0; first < all.size() && !out.isSatisfied(); first += execution.batchRows()) {
                execution.checkRunning();
                Batch batch = all.slice(first, Math.min(first + execution.batchRows(), all.size()));
                switch (node.kind()) {
                    case INNER, LEFT, RIGHT, FULL, SINGLE -> pushPairs(matcher, table, batch, rows, first);
                    case SEMI, ANTI, MARK -> noteMatches(matcher, unknownMarks, batch, rows, first);
                    case RIGHT_SEMI, RIGHT_ANTI -> matcher.mark(batch, requireNonNull(table.matched()));
                }
            }
        }
        for (int morsel = 0; morsel < table.leftoverMorsels(); morsel++) {
            table.pushLeftovers(morsel, out);
        }
    }

    private void pushPairs(Matcher matcher, JoinTable table, Batch batch, LeftRows rows, int first) {
        matcher.match(batch, null, (leftRows, rightRows, pairs, _) -> {
            for (int row : leftRows) {
                if (node.kind() == Join.Kind.SINGLE && rows.matched[first + row]) {
                    throw Probe.secondMatch();
                }
                rows.matched[first + row] = true;
            }
            table.markMatched(rightRows);
            out.accept(pairs);
            return !out.isSatisfied();
        });
    }

    private static void noteMatches(
            Matcher matcher,
            @Nullable BiFunction<Batch, boolean[], boolean[]> unknownMarks,
            Batch batch,
            LeftRows rows,
            int first) {
        boolean[] found = matcher.exists(batch);
        boolean[] unknown = unknownMarks == null ? null : unknownMarks.apply(batch, found);
        for (int row = 0; row < found.length; row++) {
            rows.matched[first + row] |= found[row];
            rows.unknown[first + row] |= unknown != null && unknown[row];
        }
    }

    /** What these left rows give that is known only after the last slice. */
    private Batch settled(LeftRows rows) {
        Batch all = rows.chunk.load();
        if (node.kind() == Join.Kind.MARK) {
            long[] marks = new long[all.size()];
            Arrays.setAll(marks, row -> rows.matched[row] ? 1 : 0);
            for (int row = 0; row < marks.length; row++) {
                rows.unknown[row] &= !rows.matched[row];
            }
            return all.beside(Batch.of(marks.length, new LongVector(marks.length, rows.unknown, marks)));
        }
        int[] unmatched = Rows.unmarked(rows.matched, all.size());
        int[] kept = node.kind() == Join.Kind.SEMI ? Rows.complement(unmatched, all.size()) : unmatched;
        Batch chosen = all.select(kept, kept.length);
        return node.kind().outputsRight() ? chosen.beside(JoinTable.nulls(node.right(), kept.length)) : chosen;
    }
}
