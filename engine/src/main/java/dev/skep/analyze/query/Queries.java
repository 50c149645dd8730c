package dev.skep.analyze.query;

import dev.skep.analyze.scope.Scope;
import dev.skep.analyze.scope.Source;
import dev.skep.plan.Aggregate;
import dev.skep.plan.Plan;
import dev.skep.plan.Values;
import dev.skep.syntax.tree.Query;
import dev.skep.syntax.tree.QueryBody;
import java.util.List;
import java.util.Set;

/** Plans a whole query: its WITH clause, its body, and then its order and limit. */
public final class Queries {
    private Queries() {}

    public static Plan plan(Query query, Block around) {
        Block block = around.with(query.with());
        if (query.body() instanceof QueryBody.Select select) {
            Set<String> hinted = Joins.mapJoinHints(select.hints());
            Source from = select.from() == null
                    ? new Source(Values.ONE_ROW, Scope.EMPTY)
                    : FromClause.plan(select.from(), block, hinted);
            return new SelectQuery(block, select, from).plan(query);
        }
        return OrderClauses.ofResult(Source.of(null, body(query.body(), block)), query, block);
    }

    static Plan body(QueryBody body, Block block) {
        return switch (body) {
            case Query nested -> plan(nested, block);
            case QueryBody.Select select -> plan(Query.of(select), block);
            case QueryBody.Values values -> new ValuesList(block).plan(values, null);
            case QueryBody.SetOperation operation -> new SetOperations(block).plan(operation);
        };
    }

    /** The rows without repeats. */
    static Plan distinct(Plan input) {
        return new Aggregate(input, input.output(), List.of());
    }
}
