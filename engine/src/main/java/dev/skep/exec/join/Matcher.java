package dev.skep.exec.join;

import dev.skep.exec.Execution;
import dev.skep.expr.Column;
import dev.skep.expr.Evaluator;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Selector;
import dev.skep.plan.Join;
import dev.skep.plan.Plan;
import dev.skep.vector.Batch;
import dev.skep.vector.Rows;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds, on one thread, the pairs of left rows and rows of an index that meet its condition. */
final class Matcher {
    /** Takes pairs in the order of their left rows. The arrays are its to keep. */
    interface Pairs {
        /**
         * @param rows both sides' columns for these pairs
         * @param leftDone the left rows below this have had all their pairs
         * @return whether more pairs are wanted
         */
        boolean take(int[] left, int[] right, Batch rows, int leftDone);
    }

    private final JoinTable table;
    private final JoinIndex index;
    private final Execution execution;
    private final Evaluator keys;
    private final @Nullable Selector residual;
    private final int step;

    Matcher(Join node, JoinTable table, JoinIndex index, Execution execution) {
        this.table = table;
        this.index = index;
        this.execution = execution;
        List<Column> left = node.left().output();
        keys = Evaluator.of(index.operands(), left, execution.functions());
        Expr rest = index.residual();
        residual = Exprs.isTrue(rest)
                ? null
                : Selector.of(rest, Plan.concat(left, node.right().output()), execution.functions());
        step = execution.batchRows();
    }

    /** Which rows of a batch have a match. */
    boolean[] exists(Batch batch) {
        boolean[] found = new boolean[batch.size()];
        if (residual == null) {
            int[] lists = index.find(keys.evaluate(batch), batch.size());
            for (int i = 0; i < found.length; i++) {
                found[i] = lists[i] >= 0;
            }
        } else {
            match(batch, found, (left, _, _, _) -> {
                for (int row : left) {
                    found[row] = true;
                }
                return true;
            });
        }
        return found;
    }

    /** Marks the table's rows that have a match. */
    void mark(Batch batch, boolean[] matched) {
        if (residual != null) {
            match(batch, null, (_, right, _, _) -> {
                for (int row : right) {
                    matched[row] = true;
                }
                return true;
            });
            return;
        }
        int[] rows = index.rows();
        for (int list : index.find(keys.evaluate(batch), batch.size())) {
            if (list >= 0 && !matched[rows[index.first(list)]]) {
                for (int at = index.first(list); at < index.first(list + 1); at++) {
                    matched[rows[at]] = true;
                }
            }
        }
    }

    /** Hands on all pairs, but no further ones for a left row once it is marked in {@code settled}. */
    void match(Batch batch, boolean @Nullable [] settled, Pairs pairs) {
        if (index.isUnique()) {
            int[] lists = index.find(keys.evaluate(batch), batch.size());
            int[] hits = Rows.notNegative(lists, lists.length);
            int[] found = hits.length == lists.length ? lists : Rows.gather(lists, hits, hits.length);
            test(
                    hits,
                    Rows.gather(index.rows(), found, found.length),
                    batch.select(hits, hits.length),
                    batch.size(),
                    pairs);
        } else {
            Candidates all = index.candidates(keys.evaluate(batch), batch.size());
            int[] hits = all.hits();
            matchLists(hits, all.of(hits), batch.select(hits, hits.length), batch.size(), settled, pairs);
        }
    }

    private void matchLists(
            int[] hits, Candidates lists, Batch candidates, int leftRows, boolean @Nullable [] settled, Pairs pairs) {
        int[] rows = lists.rows();
        int count = hits.length;
        int room = Math.clamp(lists.count(), 1, step);
        int hit = 0;
        int done = 0;
        boolean wanted = true;
        do {
            execution.checkpoint();
            int[] picks = new int[room];
            int[] right = new int[room];
            int size = 0;
            while (hit < count && size < room) {
                int from = lists.from()[hit] + done;
                int remaining = settled != null && settled[hits[hit]] ? 0 : lists.to()[hit] - from;
                int taken = Math.min(remaining, room - size);
                for (int i = 0; i < taken; i++) {
                    picks[size] = hit;
                    right[size++] = rows[from + i];
                }
                done = taken == remaining ? 0 : done + taken;
                hit += taken == remaining ? 1 : 0;
            }
            int leftDone = hit < count ? hits[hit] : leftRows;
            wanted = test(
                    Rows.gather(hits, picks, size),
                    Rows.trim(right, size),
                    candidates.take(picks, size),
                    leftDone,
                    pairs);
        } while (hit < count && wanted);
    }

    private boolean test(int[] left, int[] right, Batch leftRows, int leftDone, Pairs pairs) {
        Batch both = leftRows.beside(table.rows(right, right.length));
        if (residual == null) {
            return pairs.take(left, right, both, leftDone);
        }
        int[] kept = residual.rows(both);
        return pairs.take(
                Rows.gather(left, kept, kept.length),
                Rows.gather(right, kept, kept.length),
                both.select(kept, kept.length),
                leftDone);
    }
}
