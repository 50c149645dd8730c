package dev.skep.optimize.rule;

import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.plan.JoinKeys;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The classes of columns of one type that equalities tie together. */
public final class EqualColumns {
    private final Map<Column, Set<Column>> classes = new LinkedHashMap<>();

    /** Notes a conjunct, and answers whether it was such an equality. */
    public boolean add(Expr conjunct) {
        JoinKeys.Pair pair = JoinKeys.equality(conjunct);
        if (pair == null
                || pair.nullSafe()
                || !(pair.left() instanceof Column a && pair.right() instanceof Column b)
                || a.equals(b)
                || !a.type().equals(b.type())) {
            return false;
        }
        Set<Column> merged = new LinkedHashSet<>(to(a));
        merged.addAll(to(b));
        merged.forEach(column -> classes.put(column, merged));
        return true;
    }

    /** The class of a column, itself included. */
    public Set<Column> to(Column column) {
        return classes.getOrDefault(column, Set.of(column));
    }

    public List<Set<Column>> classes() {
        return classes.values().stream().distinct().toList();
    }
}
