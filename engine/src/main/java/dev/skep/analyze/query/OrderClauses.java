package dev.skep.analyze.query;

import dev.skep.analyze.expression.Binder;
import dev.skep.analyze.expression.Clause;
import dev.skep.analyze.expression.Place;
import dev.skep.analyze.scope.Projection;
import dev.skep.analyze.scope.Source;
import dev.skep.config.EngineSettings;
import dev.skep.config.LanguageSettings;
import dev.skep.error.SkepException;
import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.plan.Distribute;
import dev.skep.plan.Limit;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.plan.Sort;
import dev.skep.plan.SortKey;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** ORDER BY, CLUSTER BY, DISTRIBUTE BY, SORT BY and LIMIT. */
final class OrderClauses {
    /** Each one costs a list of rows on every thread. */
    private static final int MAX_REDUCERS = 1 << 16;

    private final Query query;
    private final Binder binder;
    private final List<? extends Expr> selected;
    private final List<Ordering.Key> sortKeys;
    private final List<Expr> distributeKeys;

    /** The selected values are what positions refer to. */
    OrderClauses(Query query, Binder binder, List<? extends Expr> selected) {
        this.query = query;
        this.binder = binder;
        this.selected = selected;
        Query.Ordering written = query.ordering();
        checkCombination(written);
        List<Query.SortItem> items = new ArrayList<>(written.orderBy());
        items.addAll(written.sortBy());
        written.clusterBy().forEach(key -> items.add(new Query.SortItem(key, true, true)));
        this.sortKeys = items.stream()
                .map(item -> Ordering.key(bind(item.key()), item, binder.analysis()))
                .toList();
        this.distributeKeys = written.clusterBy().isEmpty()
                ? written.distributeBy().stream().map(this::bind).toList()
                : sortKeys.stream().map(Ordering.Key::value).toList();
    }

    /** Orders and limits rows of which only the result's columns can be named, such as those of a UNION. */
    static Plan ofResult(Source result, Query query, Block block) {
        List<Column> output = result.plan().output();
        Binder binder = block.binder(result.scope(), Clause.scalar(Place.RESULT_ORDER));
        return new OrderClauses(query, binder, output).plan(result.plan(), key -> key, output);
    }

    /** All the keys, rewritten. */
    List<Expr> keys(UnaryOperator<Expr> rewrite) {
        try {
            return Stream.concat(sortKeys.stream().map(Ordering.Key::value), distributeKeys.stream())
                    .map(rewrite)
                    .toList();
        } catch (SkepException e) {
            throw e.at(firstKey(query.ordering()).position());
        }
    }

    /** The rewrite turns a key into an expression over the input. */
    Plan plan(Plan input, UnaryOperator<Expr> rewrite, List<Column> output) {
        List<Expr> keys = keys(rewrite);
        List<Ordering.Key> rewritten = new ArrayList<>();
        for (int i = 0; i < sortKeys.size(); i++) {
            rewritten.add(sortKeys.get(i).with(keys.get(i)));
        }
        var projection = new Projection(binder.analysis());
        List<SortKey> order = Ordering.columns(rewritten, projection);
        Query.Limit limit = query.limit();
        GuardRails.refuseIf(
                limit != null
                        && limit.offset() > 0
                        && query.ordering().orderBy().isEmpty(),
                LanguageSettings.STRICT_OFFSET,
                "OFFSET has no ORDER BY",
                binder.analysis());
        Plan plan = input;
        // With a limit, Hive merges the sorted streams of SORT BY, which comes to the same as ORDER BY.
        if (!query.ordering().orderBy().isEmpty() || (limit != null && !order.isEmpty())) {
            plan = order.isEmpty() ? input : new Sort(projection.over(input), order);
        } else if (!query.ordering().isEmpty()) {
            List<Column> distributeBy = projection.columns(keys.subList(sortKeys.size(), keys.size()));
            int outputs = Math.clamp(binder.analysis().setting(EngineSettings.REDUCERS), 1, MAX_REDUCERS);
            plan = new Distribute(projection.over(input), distributeBy, order, outputs);
        }
        return Project.keep(limit == null ? plan : new Limit(plan, limit.offset(), limit.count()), output);
    }

    private Expr bind(Expression key) {
        boolean positional = Positions.isPosition(key)
                && (binder.analysis().setting(LanguageSettings.ORDER_BY_POSITION)
                        || binder.analysis().setting(LanguageSettings.BOTH_BY_POSITION));
        return positional ? Positions.choose(key, selected) : binder.bind(key);
    }

    private static void checkCombination(Query.Ordering written) {
        boolean streams = !written.sortBy().isEmpty() || !written.distributeBy().isEmpty();
        if (!written.orderBy().isEmpty() && (streams || !written.clusterBy().isEmpty())) {
            throw SkepException.invalid(
                    firstKey(written).position(), "ORDER BY cannot be combined with SORT, DISTRIBUTE or CLUSTER BY");
        }
        if (!written.clusterBy().isEmpty() && streams) {
            throw SkepException.invalid(
                    firstKey(written).position(), "CLUSTER BY cannot be combined with SORT BY or DISTRIBUTE BY");
        }
    }

    private static Expression firstKey(Query.Ordering written) {
        return Stream.of(
                        written.orderBy().stream().map(Query.SortItem::key),
                        written.clusterBy().stream(),
                        written.distributeBy().stream(),
                        written.sortBy().stream().map(Query.SortItem::key))
                .flatMap(keys -> keys)
                .findFirst()
                .orElseThrow();
    }
}
