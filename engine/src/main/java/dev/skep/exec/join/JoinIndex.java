package dev.skep.exec.join;

import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.plan.JoinBounds;
import dev.skep.plan.JoinKeys;
import dev.skep.vector.Grouping;
import dev.skep.vector.Rows;
import dev.skep.vector.Vector;
import dev.skep.vector.key.KeyTable;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Some rows of a join's table, listed by the keys of a condition. Without keys, they all are in one list. */
final class JoinIndex {
    private final RightRows right;
    private final JoinKeys equalities;
    private final KeyNumbers numbers;

    /** The lists of rows; absent when each key has one row, which is then {@code rows[key]}. */
    private final @Nullable Grouping lists;

    private final int[] rows;
    private final @Nullable Shortlist shortlist;

    JoinIndex(Expr condition, RightRows right) {
        this.right = right;
        Set<Column> leftColumns = Set.copyOf(right.node().left().output());
        Set<Column> rightColumns = Set.copyOf(right.node().right().output());
        equalities = JoinKeys.of(condition, leftColumns, rightColumns);
        KeyNumbers.Numbered numbered = KeyNumbers.of(equalities, right);
        numbers = numbered.numbers();
        int[] listed = numbered.rows();
        lists = numbers.size() == listed.length ? null : Grouping.of(numbered.ids(), listed.length, numbers.size());
        rows = lists == null
                ? scattered(listed, numbered.ids())
                : Rows.gather(listed, lists.rows(), lists.rows().length);
        shortlist = equalities.pairs().isEmpty() && listed.length > 2
                ? shortlist(condition, leftColumns, rightColumns, right)
                : null;
    }

    private static @Nullable Shortlist shortlist(
            Expr condition, Set<Column> leftColumns, Set<Column> rightColumns, RightRows right) {
        Shortlist alternatives =
                Alternatives.of(condition, leftColumns, rightColumns, term -> new JoinIndex(term, right));
        JoinBounds bounds = JoinBounds.of(condition, leftColumns, rightColumns);
        return alternatives != null || bounds == null
                ? alternatives
                : new RangeIndex(
                        bounds, right.rows(), right.evaluate(bounds.operands().right()));
    }

    private static int[] scattered(int[] rows, int[] places) {
        int[] placed = new int[rows.length];
        for (int i = 0; i < rows.length; i++) {
            placed[places[i]] = rows[i];
        }
        return placed;
    }

    /** What {@link #find} and {@link #candidates} need to know of a left row. */
    List<Expr> operands() {
        return shortlist == null ? numbers.keys().left() : shortlist.operands();
    }

    /** What a pair must meet besides. */
    Expr residual() {
        return numbers.keys().residual();
    }

    /** For each left row, the number of its list or {@link KeyTable#ABSENT}. */
    int[] find(Vector[] operands, int size) {
        int[] ids = new int[size];
        numbers.find(operands, ids);
        return ids;
    }

    Candidates candidates(Vector[] operands, int size) {
        Candidates few = shortlist == null ? null : shortlist.find(operands, size);
        if (few != null) {
            return few;
        }
        int[] from = find(operands, size);
        int[] to = new int[size];
        for (int i = 0; i < size; i++) {
            to[i] = first(from[i] + 1);
            from[i] = first(Math.max(0, from[i]));
        }
        return new Candidates(rows, from, to);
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
        return JoinFilter.of(
                equalities,
                key -> Objects.requireNonNullElseGet(
                        numbers.values(key),
                        () -> right.evaluate(List.of(equalities.right().get(key)))[0]));
    }
}
