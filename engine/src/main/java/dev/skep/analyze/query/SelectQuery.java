package dev.skep.analyze.query;

import dev.skep.analyze.expression.Binder;
import dev.skep.analyze.expression.Calls;
import dev.skep.analyze.expression.Place;
import dev.skep.analyze.scope.Scope;
import dev.skep.analyze.scope.Source;
import dev.skep.error.Position;
import dev.skep.error.SkepException;
import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Literal;
import dev.skep.plan.Filter;
import dev.skep.plan.Generate;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Query;
import dev.skep.syntax.tree.QueryBody;
import dev.skep.syntax.tree.Relation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Plans a SELECT. All clauses are bound before any node above WHERE is built, because only then is it known which
 * aggregates there are, or whether the rows are grouped at all.
 */
final class SelectQuery {
    private final Block block;
    private final QueryBody.Select select;
    private final Source input;
    private final Deferred deferred;
    private final Grouping grouping;
    private final Windows windows;
    private final SelectList list = new SelectList();

    SelectQuery(Block block, QueryBody.Select select, Source from) {
        this.block = block;
        this.select = select;
        var ungrouped = new UngroupedRows(block, from);
        this.input = select.where() == null ? from : new Source(ungrouped.where(select.where()), from.scope());
        this.deferred = ungrouped.deferred();
        this.grouping = new Grouping(block, input, deferred, select);
        this.windows = new Windows(select.windows(), () -> grouping.scopes(list.aliases()));
    }

    /** The query gives the order and the limit. */
    Plan plan(Query query) {
        QueryBody.Item first = select.items().getFirst();
        if (select.transform() != null) {
            bindItems(select.items(), Place.TRANSFORM);
            Plan arguments = project(rows(), list.columns(block.analysis()));
            return OrderClauses.ofResult(
                    Source.of(null, new Transforms(block.analysis()).plan(arguments, select.transform())),
                    query,
                    block);
        }
        if (new TableCalls(block).isTableCall(first.expression())) {
            if (select.groupBy() != null
                    || select.distinct()
                    || (!query.ordering().isEmpty()
                            && query.ordering().orderBy().isEmpty())) {
                throw SkepException.invalid(
                        first.expression().position(),
                        "with DISTINCT, or GROUP, SORT, DISTRIBUTE or CLUSTER BY, this function must be in a LATERAL VIEW");
            }
            return OrderClauses.ofResult(
                    tableCall((Expression.Call) first.expression(), first.aliases()), query, block);
        }
        return ordinary(query);
    }

    private Plan ordinary(Query query) {
        bindItems(select.items(), Place.SELECT_LIST);
        List<Column> output = list.columns(block.analysis());
        if (!select.distinct()) {
            list.notePartitionColumns(output, block.analysis());
        }
        Binder aliasesFirst = binder(Place.ORDER_BY, windows).with(List.of(list.aliases(), grouping.scope()));
        var order = new OrderClauses(query, aliasesFirst, list.values());
        Plan plan = rows();
        List<Expr> values = itemsOverGroups();
        Map<Expr, Column> selected = new HashMap<>();
        for (int i = 0; i < values.size(); i++) {
            selected.putIfAbsent(list.items().get(i).value(), output.get(i));
        }
        plan = deferred.attach(plan, values);
        if (select.distinct() || query.ordering().orderBy().isEmpty()) {
            plan = new Project(plan, output, values);
            return order.plan(
                    select.distinct() ? Queries.distinct(plan) : plan, key -> onlySelected(key, selected), output);
        }
        UnaryOperator<Expr> rewrite = key -> overGroups(preferSelected(key, selected));
        plan = deferred.attach(Project.extend(plan, output, values), order.keys(rewrite));
        return order.plan(plan, rewrite, output);
    }

    private Source tableCall(Expression.Call call, List<Identifier> aliases) {
        if (select.from() instanceof Relation.LateralView) {
            throw SkepException.invalid(
                    call.position(), "after a LATERAL VIEW, " + call.name() + " must be in one too");
        }
        if (select.items().size() > 1) {
            throw SkepException.invalid(
                    select.items().get(1).expression().position(),
                    call.name() + " must be all of the select list. To select more, use LATERAL VIEW");
        }
        bindItems(
                call.arguments().stream()
                        .map(argument -> new QueryBody.Item(argument, List.of()))
                        .toList(),
                Place.TABLE_FUNCTION_ARGUMENT);
        Plan plan = rows();
        List<Expr> arguments = itemsOverGroups().stream()
                .map(new Calls(block.analysis())::fold)
                .toList();
        Generate generate =
                new TableCalls(block).generate(deferred.attach(plan, arguments), call, arguments, aliases, false);
        Plan result = Project.keep(generate, generate.generated());
        Scope scope = Scope.of(null, generate.generated());
        // In Hive, ORDER BY still knows the function's own names for columns that were given others.
        for (int i = 0; i < aliases.size(); i++) {
            String own = generate.function().columns().get(i).name();
            if (!Identifier.names(aliases).contains(own)) {
                scope = scope.plusHidden(null, own, generate.generated().get(i));
            }
        }
        return new Source(result, scope);
    }

    /** The rows or groups that the select list is computed from: those left by HAVING and QUALIFY. */
    private Plan rows() {
        Expr having = condition(select.having(), binder(Place.HAVING, null));
        Expr qualify = condition(select.qualify(), binder(Place.QUALIFY, windows));

        Plan plan = input.plan();
        if (grouping.isGrouped()) {
            plan = grouping.plan();
            deferred.continueOverGroups(grouping::overGroups);
        }
        if (select.having() != null) {
            if (!grouping.isGrouped()) {
                throw SkepException.invalid(
                        select.having().position(), "HAVING needs GROUP BY or an aggregate. Use WHERE");
            }
            plan = deferred.filter(plan, overGroups(having, select.having().position()));
        }
        if (select.qualify() != null) {
            // Every window sees the rows that QUALIFY then drops.
            Expr test = overGroups(qualify, select.qualify().position());
            plan = new Filter(deferred.attachWindows(deferred.attach(plan, List.of(test))), test);
        }
        return plan;
    }

    private Expr condition(@Nullable Expression written, Binder binder) {
        return written == null
                ? Literal.TRUE
                : binder.with(grouping.scopes(list.aliases())).predicate(written);
    }

    private void bindItems(List<QueryBody.Item> items, Place place) {
        Binder binder = binder(place, windows);
        items.forEach(item -> list.add(item, binder));
    }

    private Plan project(Plan rows, List<Column> output) {
        List<Expr> values = itemsOverGroups();
        return new Project(deferred.attach(rows, values), output, values);
    }

    private Binder binder(Place place, @Nullable Windows allowed) {
        return block.binder(
                grouping.scope(), new GroupClause(new RowClause(place, block, deferred), grouping, allowed));
    }

    private List<Expr> itemsOverGroups() {
        return list.items().stream()
                .map(item -> overGroups(item.value(), item.position()))
                .toList();
    }

    private Expr overGroups(Expr expression, Position position) {
        try {
            return overGroups(expression);
        } catch (SkepException e) {
            throw e.at(position);
        }
    }

    private Expr overGroups(Expr expression) {
        return grouping.isGrouped() ? grouping.wholeOverGroups(expression) : expression;
    }

    /** A sort key that reads the result's columns where it can, so that no item is computed twice. */
    private static Expr preferSelected(Expr key, Map<Expr, Column> selected) {
        return key instanceof Literal ? key : Objects.requireNonNullElse(selected.get(key), key);
    }

    private Expr onlySelected(Expr key, Map<Expr, Column> selected) {
        Expr found = preferSelected(key, selected);
        if (found instanceof Column column
                && !selected.containsKey(key)
                && !block.analysis().isParameter(column)) {
            throw SkepException.invalid("to order or distribute by '" + column.name() + "' here, select it too");
        }
        return selected.containsKey(key) ? found : Exprs.mapChildren(key, child -> onlySelected(child, selected));
    }
}
