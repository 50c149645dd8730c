package dev.skep.analyze.query;

import dev.skep.analyze.expression.Calls;
import dev.skep.analyze.expression.Clause;
import dev.skep.analyze.expression.Place;
import dev.skep.analyze.scope.Projection;
import dev.skep.analyze.scope.Scope;
import dev.skep.analyze.scope.Source;
import dev.skep.error.SkepException;
import dev.skep.expr.Coalesce;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Literal;
import dev.skep.plan.Filter;
import dev.skep.plan.Join;
import dev.skep.plan.Plan;
import dev.skep.plan.Values;
import dev.skep.syntax.tree.Relation;
import java.util.ArrayList;
import java.util.List;

/** Plans UNIQUEJOIN: a key's rows are kept if every table has that key, or if a preserved one does. */
record UniqueJoins(Block block) {
    Source plan(Relation.UniqueJoin join) {
        Plan plan = Values.ONE_ROW;
        Scope scope = Scope.EMPTY;
        List<Expr> keys = new ArrayList<>();
        List<Expr> present = new ArrayList<>();
        List<Expr> reasonsToKeep = new ArrayList<>();
        for (Relation.UniqueJoin.Input input : join.inputs()) {
            Source table = new Tables(block).read(input.table());
            List<Expr> own =
                    block.binder(table.scope(), Clause.scalar(Place.JOIN_KEY)).bindAll(input.keys());
            var projection = new Projection(block.analysis());
            List<Expr> columns = List.copyOf(projection.columns(own));
            present.add(Exprs.isNotNull(projection.column(Literal.TRUE)));
            if (input.preserved()) {
                reasonsToKeep.add(present.getLast());
            }
            Plan side = projection.over(table.plan());
            if (keys.isEmpty()) {
                keys.addAll(columns);
                plan = side;
            } else if (keys.size() == columns.size()) {
                plan = new Join(Join.Kind.FULL, plan, side, matchAndMerge(keys, columns));
            } else {
                throw SkepException.invalid(
                        input.keys().getFirst().position(), "each table needs the same number of keys");
            }
            scope = Joins.both(scope, table.scope(), input.table().name().position());
        }
        reasonsToKeep.add(Exprs.and(present));
        return new Source(new Filter(plan, Exprs.or(reasonsToKeep)), scope);
    }

    /** The condition that matches the next table, after which the keys are those of whichever table has the row. */
    private Expr matchAndMerge(List<Expr> keys, List<Expr> next) {
        List<Expr> equalities = new ArrayList<>();
        for (int i = 0; i < keys.size(); i++) {
            Expr equality = new Calls(block.analysis()).scalar("=", keys.get(i), next.get(i));
            equalities.add(equality);
            keys.set(i, new Coalesce(equality.children()));
        }
        return Exprs.and(equalities);
    }
}
