package dev.skep.command.change;

import dev.skep.analyze.Analyzer;
import dev.skep.analyze.scope.Source;
import dev.skep.catalog.Table;
import dev.skep.command.CommandContext;
import dev.skep.command.write.ColumnMapping;
import dev.skep.command.write.Target;
import dev.skep.error.Position;
import dev.skep.error.SkepException;
import dev.skep.expr.Coalesce;
import dev.skep.expr.Expr;
import dev.skep.expr.Literal;
import dev.skep.plan.Plan;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Statement.Assignment;
import dev.skep.type.Field;
import dev.skep.type.Primitive;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Binds the clauses of one statement over the same rows, joining those with the clauses' subqueries as it goes. */
final class ClauseBinder {
    private final Target target;
    private final CommandContext context;
    private Source source;

    ClauseBinder(Target target, Source source, CommandContext context) {
        this.target = target;
        this.source = source;
        this.context = context;
    }

    /** The rows, with all that the bound expressions read. */
    Plan plan() {
        return source.plan();
    }

    /** Never NULL; TRUE for no condition. */
    Expr condition(@Nullable Expression written) {
        return written == null ? Literal.TRUE : new Coalesce(List.of(predicate(written), Literal.FALSE));
    }

    /** As {@link #condition}, but it may be NULL. */
    Expr predicate(@Nullable Expression written) {
        return written == null ? Literal.TRUE : context.analyzer().calls().cast(bind(written), Primitive.BOOLEAN);
    }

    /** The row that SET makes of an old one. */
    List<Expr> updated(List<? extends Expr> old, List<Assignment> assignments) {
        Table table = target.table();
        List<Identifier> names = assignments.stream().map(Assignment::column).toList();
        ColumnMapping mapping = ColumnMapping.of(target, names, context);
        List<Expr> row = new ArrayList<>(old);
        for (int i = 0; i < names.size(); i++) {
            Field column = mapping.receivers().get(i);
            boolean partition = table.partitionColumns().contains(column);
            if (partition || table.bucketing().columns().contains(column.name())) {
                throw SkepException.invalid(
                        names.get(i).position(),
                        "cannot update '" + column.name() + "', as it is a " + (partition ? "partition" : "bucket")
                                + " column");
            }
            Expr value = value(assignments.get(i).value(), column, mapping);
            row.set(
                    target.columns().indexOf(column),
                    mapping.convert(value, column, names.get(i).position()));
        }
        return row;
    }

    /** The row that MERGE's INSERT makes. */
    List<Expr> inserted(List<Identifier> columns, List<Expression> values, Position position) {
        ColumnMapping mapping = ColumnMapping.of(target, columns, context);
        mapping.checkCount(values.size(), position);
        List<Expr> given = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            given.add(value(values.get(i), mapping.receivers().get(i), mapping));
        }
        return mapping.row(given, position);
    }

    private Expr value(Expression written, Field column, ColumnMapping mapping) {
        return written instanceof Expression.Default ? mapping.defaultOf(column) : bind(written);
    }

    private Expr bind(Expression written) {
        Analyzer.Bound bound = context.analyzer().bind(source, List.of(written));
        source = new Source(bound.plan(), source.scope());
        return bound.expressions().getFirst();
    }
}
