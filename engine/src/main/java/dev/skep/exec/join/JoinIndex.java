package dev.skep.exec.join;

import dev.skep.exec.Execution;
import dev.skep.expr.Columns;
import dev.skep.expr.Evaluator;
import dev.skep.expr.Expr;
import dev.skep.plan.Join;
import dev.skep.plan.JoinKeys;
import dev.skep.vector.Batch;
import dev.skep.vector.FlatVector;
import dev.skep.vector.Grouping;
import dev.skep.vector.Rows;
import dev.skep.vector.Vector;
import dev.skep.vector.key.KeyTable;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Some rows of a join's table, listed by the keys of a condition. Without keys, they all are in one list. */
final class JoinIndex {
    private static final int STEP = 1 << 12;

    private final JoinKeys keys;
    private final @Nullable KeyTable table;
    /** The lists of rows; absent when each key has one row, which is then {@code rows[key]}. */
    private final @Nullable Grouping lists;

    private final int[] rows;

    JoinIndex(Join node, Expr condition, JoinTable source, int[] chosen, Execution execution) {
        keys = JoinKeys.of(
                condition,
                Set.copyOf(node.left().output()),
                Set.copyOf(node.right().output()));
        table = keys.pairs().isEmpty() ? null : KeyTable.of(Columns.types(keys.right()));
        int[] ids = new int[chosen.length];
        if (table != null) {
            table.reserve(chosen.length);
            Evaluator evaluator = Evaluator.of(keys.right(), node.right().output(), execution.functions());
            for (int from = 0; from < chosen.length; from += STEP) {
                execution.checkRunning();
                int count = Math.min(STEP, chosen.length - from);
                Batch batch = source.rows(Arrays.copyOfRange(chosen, from, from + count), count);
                insert(table, evaluator.evaluateFlat(batch), count, ids, from);
            }
        }
        int distinct = table == null ? 1 : table.size();
        lists = distinct == chosen.length ? null : Grouping.of(ids, ids.length, distinct);
        rows = lists == null ? chosen : Rows.gather(chosen, lists.rows(), lists.rows().length);
    }

    /** Rows with a NULL that matches nothing stay out, so that probes need not look for NULL. */
    private void insert(KeyTable into, FlatVector[] columns, int count, int[] ids, int offset) {
        boolean[] unmatchable = null;
        for (int i = 0; i < columns.length; i++) {
            if (!keys.pairs().get(i).nullSafe()) {
                unmatchable = Rows.eitherNull(unmatchable, columns[i].nulls(), count);
            }
        }
        int[] kept = Rows.unmarked(unmatchable, count);
        int[] found = new int[kept.length];
        into.insert(
                Batch.of(count, columns).select(kept, kept.length).columns(Rows.range(0, columns.length)),
                kept.length,
                found);
        Arrays.fill(ids, offset, offset + count, KeyTable.ABSENT);
        for (int i = 0; i < kept.length; i++) {
            ids[offset + kept[i]] = found[i];
        }
    }

    JoinKeys keys() {
        return keys;
    }

    /** For each row of the left side's keys, the number of its list or {@link KeyTable#ABSENT}. */
    int[] find(Vector[] leftKeys, int size) {
        int[] ids = new int[size];
        if (table != null) {
            table.find(leftKeys, size, ids);
        } else if (rows.length == 0) {
            Arrays.fill(ids, KeyTable.ABSENT);
        }
        return ids;
    }

    boolean isUnique() {
        return lists == null;
    }

    /** Where a list begins in {@link #rows}; the next list's beginning is its end. */
    int first(int list) {
        return lists == null ? list : lists.first(list);
    }

    int[] rows() {
        return rows;
    }

    List<JoinFilter> filters() {
        KeyTable found = table;
        return found == null ? List.of() : JoinFilter.of(keys, key -> found.keys(key, 0, found.size()));
    }
}
