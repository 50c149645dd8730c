package dev.skep.syntax.tree;

import dev.skep.error.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A query with the clauses that apply to the whole of it. As a body, it is a query in parentheses. */
public record Query(
        List<Cte> with,
        QueryBody body,
        Ordering ordering,
        @Nullable Limit limit,
        Position position) implements QueryBody {
    /** A query that is only its body. */
    public static Query of(QueryBody body) {
        return new Query(List.of(), body, Ordering.NONE, null, body.position());
    }

    /** {@code name (columns) AS (query)} in a WITH clause. */
    public record Cte(Identifier name, List<Identifier> columns, Query query) {}

    /** ORDER BY, CLUSTER BY, DISTRIBUTE BY and SORT BY, each empty if it was not written. */
    public record Ordering(
            List<SortItem> orderBy, List<Expression> clusterBy, List<Expression> distributeBy, List<SortItem> sortBy) {
        public static final Ordering NONE = new Ordering(List.of(), List.of(), List.of(), List.of());

        public boolean isEmpty() {
            return orderBy.isEmpty() && clusterBy.isEmpty() && distributeBy.isEmpty() && sortBy.isEmpty();
        }
    }

    /** A sort key; {@code nullsFirst} is null if neither NULLS FIRST nor NULLS LAST was written. */
    public record SortItem(
            Expression key, boolean ascending, @Nullable Boolean nullsFirst) {}

    public record Limit(long offset, long count) {}
}
