package dev.skep.analyze.query;

import dev.skep.analyze.expression.Binder;
import dev.skep.analyze.expression.Place;
import dev.skep.analyze.scope.Source;
import dev.skep.plan.Plan;
import dev.skep.syntax.tree.Expression;

/** Binds expressions over the rows of a source, before any grouping. */
public final class UngroupedRows {
    private final Block block;
    private final Source source;
    private final Deferred deferred;

    public UngroupedRows(Block block, Source source) {
        this.block = block;
        this.source = source;
        this.deferred = new Deferred(block.analysis());
    }

    public Deferred deferred() {
        return deferred;
    }

    public Binder rowBinder(Place place) {
        return block.binder(source.scope(), new RowClause(place, block, deferred));
    }

    public Plan where(Expression condition) {
        return deferred.filter(source.plan(), rowBinder(Place.WHERE).predicate(condition));
    }
}
