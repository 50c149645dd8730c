package dev.skep.analyze.query;

import dev.skep.analyze.expression.Binder;
import dev.skep.analyze.expression.Place;
import dev.skep.analyze.scope.Projection;
import dev.skep.analyze.scope.Scope;
import dev.skep.analyze.scope.Source;
import dev.skep.config.LanguageSettings;
import dev.skep.error.SkepException;
import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Literal;
import dev.skep.function.Signature;
import dev.skep.plan.Aggregate;
import dev.skep.plan.Plan;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.QueryBody;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The GROUP BY clause and the aggregates of one SELECT. */
final class Grouping {
    private static final String POSITION_REMEDY = ". To group by position, SET hive.groupby.position.alias=true";

    private final Block block;
    private final Source input;
    private final Deferred deferred;
    private final Map<Measure, Column> measures = new LinkedHashMap<>();
    private final Map<Expr, Column> keyColumns = new HashMap<>();
    private final Set<Column> ungrouped;
    private final QueryBody.@Nullable GroupBy clause;
    private final List<Expr> keys;
    private final @Nullable GroupingSets sets;
    private final Scope scope;
    private boolean ignoredPosition;

    private record Measure(Signature function, List<Expr> arguments, boolean distinct) {}

    /** The select list is for keys that are positions in it. */
    Grouping(Block block, Source input, Deferred deferred, QueryBody.Select select) {
        this.block = block;
        this.input = input;
        this.deferred = deferred;
        this.ungrouped = new HashSet<>(input.plan().output());
        this.clause = select.groupBy() != null ? select.groupBy() : impliedByDistinct(select);
        Binder binder = block.binder(input.scope(), new RowClause(Place.GROUP_BY, block, deferred));
        Function<Expression, Expr> bindKey = key -> binder.bind(byPosition(key, select.items()));
        this.keys = clause == null ? List.of() : GroupingSets.keys(clause, bindKey);
        this.sets = clause == null || clause.kind() == QueryBody.GroupBy.Kind.PLAIN
                ? null
                : new GroupingSets(clause, keys, bindKey, block.analysis());
        Scope grouped = keys.isEmpty() ? input.scope() : input.scope().preferring(new HashSet<>(keys));
        this.scope = sets == null ? grouped : grouped.plusHidden(null, "grouping__id", sets.id());
    }

    /** Hive takes SELECT DISTINCT of plain columns for a GROUP BY, so that HAVING may follow it. */
    private static QueryBody.@Nullable GroupBy impliedByDistinct(QueryBody.Select select) {
        if (!select.distinct() || select.having() == null) {
            return null;
        }
        List<Expression> items =
                select.items().stream().map(QueryBody.Item::expression).toList();
        return items.stream().allMatch(item -> item instanceof Expression.Name || item instanceof Expression.Field)
                ? new QueryBody.GroupBy(QueryBody.GroupBy.Kind.PLAIN, items, List.of(), select.position())
                : null;
    }

    /** The names that the clauses after GROUP BY can use. */
    Scope scope() {
        return scope;
    }

    /** The scopes of a clause that sees the select list's aliases too, which hide the columns that grouping drops. */
    List<Scope> scopes(Scope aliases) {
        if (!isGrouped()) {
            return List.of(scope, aliases);
        }
        Set<Expr> kept = new HashSet<>();
        keys.forEach(key -> kept.addAll(Exprs.columns(key)));
        var keyScope = new Scope(scope.entries().stream()
                .filter(entry -> kept.contains(entry.value()))
                .toList());
        return List.of(keyScope, aliases, scope);
    }

    boolean isGrouped() {
        return clause != null || !measures.isEmpty();
    }

    Expr aggregate(Expression.Call call, Binder around) {
        Binder binder = block.binder(input.scope(), new RowClause(Place.AGGREGATE_ARGUMENT, block, deferred));
        if (call.name().equals("grouping")) {
            return groupingBits(call, binder);
        }
        List<Expr> arguments = AggregateCalls.arguments(
                call, binder.with(inputFirst(around.names().scopes())));
        for (Expr argument : arguments) {
            if (!Collections.disjoint(Exprs.columns(argument), measures.values())) {
                throw SkepException.invalid(call.position(), "an aggregate cannot be the argument of another");
            }
        }
        Signature function = AggregateCalls.resolve(call, arguments, false, binder);
        var measure = new Measure(function, binder.calls().convert(arguments, function.parameters()), call.distinct());
        return measures.computeIfAbsent(measure, _ -> block.analysis().column(call.name(), function.result()));
    }

    /** In {@code sum(x) AS x ... ORDER BY sum(x)}, the argument is the column and not the alias. */
    private List<Scope> inputFirst(List<Scope> scopes) {
        return Stream.concat(Stream.of(input.scope()), scopes.stream()).toList();
    }

    /** Groups the rows. All aggregates must have been bound. */
    Plan plan() {
        List<Expr> operands = new ArrayList<>(keys);
        List<Aggregate.Measure> calls = new ArrayList<>();
        measures.forEach((measure, column) -> {
            operands.addAll(measure.arguments);
            calls.add(
                    new Aggregate.Measure(column, measure.function, measure.arguments, measure.distinct, Literal.TRUE));
        });
        Plan rows = deferred.attach(input.plan(), operands);
        ungrouped.addAll(rows.output());
        var projection = new Projection(block.analysis());
        List<Column> values = projection.columns(keys);
        List<Column> columns = sets == null ? values : block.analysis().copies(values);
        for (int i = 0; i < keys.size(); i++) {
            keyColumns.putIfAbsent(block.analysis().unseeded(keys.get(i)), columns.get(i));
        }
        return sets == null
                ? new Aggregate(projection.over(rows), columns, calls)
                : sets.plan(projection.over(rows), values, columns, calls);
    }

    /** An expression over the input's rows as one over the groups. Fails if it reads a column that is no key. */
    Expr overGroups(Expr expression) {
        // A function may need its constant arguments to stay constants.
        Column key = expression instanceof Literal
                ? null
                : keyColumns.get(block.analysis().unseeded(expression));
        if (key != null) {
            return key;
        }
        if (expression instanceof Column column && ungrouped.contains(column)) {
            throw notGrouped(column);
        }
        return Exprs.mapChildren(expression, this::overGroups);
    }

    /** As {@link #overGroups}, for a whole item: a constant key is NULL in the grouping sets that leave it out. */
    Expr wholeOverGroups(Expr expression) {
        Column key = sets == null ? null : keyColumns.get(expression);
        return key != null ? key : overGroups(expression);
    }

    private SkepException notGrouped(Column column) {
        String remedy = ignoredPosition ? POSITION_REMEDY : "";
        return SkepException.invalid(
                "column '" + column.name() + "' must be in GROUP BY or inside an aggregate function" + remedy);
    }

    private Expr groupingBits(Expression.Call call, Binder binder) {
        List<Integer> positions = new ArrayList<>();
        for (Expression argument : call.arguments()) {
            positions.add(keys.indexOf(binder.bind(argument)));
            if (positions.getLast() < 0) {
                throw SkepException.invalid(argument.position(), "the arguments of grouping must be in GROUP BY");
            }
        }
        if (positions.isEmpty()) {
            throw SkepException.invalid(call.position(), "grouping takes at least 1 argument");
        }
        return sets == null ? Literal.bigint(0) : sets.bits(positions, binder.calls());
    }

    private Expression byPosition(Expression key, List<QueryBody.Item> items) {
        if (!Positions.isPosition(key)) {
            return key;
        }
        if (!block.analysis().setting(LanguageSettings.GROUP_BY_POSITION)
                && !block.analysis().setting(LanguageSettings.BOTH_BY_POSITION)) {
            ignoredPosition = true;
            block.analysis().environment().warnings().add("a number in GROUP BY is a constant" + POSITION_REMEDY);
            return key;
        }
        return Positions.choose(key, items).expression();
    }
}
