package dev.skep.analyze.query;

import dev.skep.analyze.scope.Analysis;
import dev.skep.analyze.scope.Projection;
import dev.skep.config.LanguageSettings;
import dev.skep.expr.Expr;
import dev.skep.expr.Literal;
import dev.skep.plan.SortKey;
import dev.skep.syntax.tree.Query;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Sort keys that are still expressions. */
final class Ordering {
    private Ordering() {}

    record Key(Expr value, boolean descending, boolean nullsFirst) {
        Key with(Expr newValue) {
            return new Key(newValue, descending, nullsFirst);
        }
    }

    static Key key(Expr value, Query.SortItem item, Analysis analysis) {
        boolean nullsFirstByDefault = item.ascending() != analysis.setting(LanguageSettings.NULLS_LAST);
        return new Key(value, !item.ascending(), Objects.requireNonNullElse(item.nullsFirst(), nullsFirstByDefault));
    }

    /** The keys as columns of the projection, without those that cannot change the order. */
    static List<SortKey> columns(List<Key> keys, Projection projection) {
        Set<Expr> seen = new HashSet<>();
        List<SortKey> order = new ArrayList<>();
        for (Key key : keys) {
            if (!(key.value instanceof Literal) && seen.add(key.value)) {
                order.add(new SortKey(projection.column(key.value), key.descending, key.nullsFirst));
            }
        }
        return order;
    }
}
