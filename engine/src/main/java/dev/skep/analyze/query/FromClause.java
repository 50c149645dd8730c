package dev.skep.analyze.query;

import dev.skep.analyze.expression.Binder;
import dev.skep.analyze.expression.Clause;
import dev.skep.analyze.expression.Place;
import dev.skep.analyze.scope.Projection;
import dev.skep.analyze.scope.Scope;
import dev.skep.analyze.scope.Source;
import dev.skep.error.SkepException;
import dev.skep.plan.Plan;
import dev.skep.plan.Sort;
import dev.skep.plan.SortKey;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Query;
import dev.skep.syntax.tree.Relation;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Plans a FROM clause. */
public final class FromClause {
    private final Block block;
    private final Set<String> mapJoined;

    private FromClause(Block block, Set<String> mapJoined) {
        this.block = block;
        this.mapJoined = mapJoined;
    }

    /** The set has the aliases that a MAPJOIN hint names. */
    public static Source plan(Relation relation, Block block, Set<String> mapJoined) {
        return new FromClause(block, mapJoined).relation(relation);
    }

    private Source relation(Relation relation) {
        return switch (relation) {
            case Relation.Table table -> new Tables(block).read(table);
            case Relation.Files files -> new Tables(block).read(files);
            case Relation.Subquery(Query query, Identifier alias, List<Identifier> columns) ->
                Source.of(
                        alias.name(),
                        DerivedTables.rename(Queries.plan(query, block.uncorrelated()), columns, block.analysis()));
            case Relation.Join join -> new Joins(block).plan(join, side(join.left()), side(join.right()), mapJoined);
            case Relation.LateralView view -> new TableCalls(block).lateralView(relation(view.input()), view);
            case Relation.UniqueJoin join -> new UniqueJoins(block).plan(join);
            case Relation.PartitionedFunction function -> partitionedFunction(function);
            case Relation.InsertSource _ ->
                Objects.requireNonNull(block.insertSource()).use();
        };
    }

    private Source side(Relation relation) {
        if (relation instanceof Relation.LateralView view) {
            throw SkepException.invalid(
                    view.function().position(), "a LATERAL VIEW cannot be joined. Put it in a subquery");
        }
        return relation(relation);
    }

    /** Hive's {@code noop} functions hand on their input, partition by partition. */
    private Source partitionedFunction(Relation.PartitionedFunction function) {
        String name = function.name().name();
        if (!Set.of("noop", "noopwithmap", "noopstreaming", "noopwithmapstreaming", "matchpath")
                .contains(name)) {
            throw SkepException.invalid(
                    function.name().position(), "there is no partitioned table function '" + name + "'");
        }
        Source input = relation(function.input());
        Binder binder = block.binder(input.scope(), Clause.scalar(Place.PARTITIONED_FUNCTION));
        if (name.equals("matchpath")) {
            return new MatchPath(block, function).plan(input, binder);
        }
        List<Ordering.Key> keys = new ArrayList<>();
        function.partitionBy().forEach(key -> keys.add(new Ordering.Key(binder.bind(key), false, true)));
        function.orderBy().forEach(item -> keys.add(Ordering.key(binder.bind(item.key()), item, block.analysis())));
        var projection = new Projection(block.analysis());
        List<SortKey> order = Ordering.columns(keys, projection);
        Plan plan = order.isEmpty() ? input.plan() : new Sort(projection.over(input.plan()), order);
        List<Scope.Entry> columns = input.scope().star(null);
        Identifier alias = function.alias();
        return new Source(
                plan,
                Scope.of(
                        alias == null ? null : alias.name(),
                        columns.stream().map(Scope.Entry::name).toList(),
                        columns.stream().map(Scope.Entry::value).toList()));
    }
}
