package dev.skep.exec.join;

import dev.skep.exec.Execution;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Literal;
import dev.skep.expr.Selector;
import dev.skep.plan.Join;
import dev.skep.plan.JoinKeys;
import dev.skep.vector.Batch;
import dev.skep.vector.Rows;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;

/**
 * Finds the left rows whose mark is NULL and not false: those for which the test is NULL against some right row. An
 * equality is NULL only when an operand is, so a row without NULLs is tried only against the right rows that have one.
 */
final class UnknownMarks {
    private final Join node;
    private final JoinTable table;
    private final Execution execution;
    private final Expr leftHasNull;
    private final JoinIndex everyRow;
    private final JoinIndex rowsWithNull;

    UnknownMarks(Join node, Expr test, JoinTable table, Execution execution) {
        this.node = node;
        this.table = table;
        this.execution = execution;
        JoinKeys operands = JoinKeys.of(
                test, Set.copyOf(node.left().output()), Set.copyOf(node.right().output()));
        boolean onlyEqualities = Exprs.isTrue(operands.residual());
        leftHasNull = onlyEqualities ? anyNull(operands.left()) : Literal.TRUE;
        Expr condition = Exprs.and(node.condition(), Exprs.isNull(test));
        int[] all = Rows.range(0, table.size());
        int[] withNull = Selector.of(anyNull(operands.right()), node.right().output(), execution.functions())
                .rows(table.rows(all, all.length));
        everyRow = new JoinIndex(condition, new RightRows(node, table, all, execution));
        rowsWithNull = new JoinIndex(condition, new RightRows(node, table, withNull, execution));
    }

    private static Expr anyNull(List<Expr> operands) {
        return Exprs.or(operands.stream().map(Exprs::isNull).toList());
    }

    /** For one thread: from a batch and its rows that have a true match, the rows whose mark is NULL. */
    BiFunction<Batch, boolean[], boolean[]> finder() {
        Selector hasNull = Selector.of(leftHasNull, node.left().output(), execution.functions());
        Matcher againstAll = new Matcher(node, table, everyRow, execution);
        Matcher againstNulls = new Matcher(node, table, rowsWithNull, execution);
        return (batch, matched) -> {
            int[] open = Rows.unmarked(matched, batch.size());
            Batch rows = batch.select(open, open.length);
            int[] withNull = hasNull.rows(rows);
            boolean[] unknown = new boolean[batch.size()];
            find(againstAll, rows, withNull, open, unknown);
            if (rowsWithNull.rows().length > 0) {
                find(againstNulls, rows, Rows.complement(withNull, open.length), open, unknown);
            }
            return unknown;
        };
    }

    private static void find(Matcher matcher, Batch rows, int[] chosen, int[] places, boolean[] unknown) {
        if (chosen.length > 0) {
            boolean[] found = matcher.exists(rows.select(chosen, chosen.length));
            for (int i = 0; i < chosen.length; i++) {
                unknown[places[chosen[i]]] = found[i];
            }
        }
    }
}
