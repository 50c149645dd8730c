package dev.skep.analyze.query;

import dev.skep.analyze.expression.Binder;
import dev.skep.analyze.expression.Calls;
import dev.skep.analyze.expression.Place;
import dev.skep.analyze.scope.Scope;
import dev.skep.analyze.scope.Source;
import dev.skep.error.SkepException;
import dev.skep.expr.Column;
import dev.skep.expr.Columns;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.plan.Union;
import dev.skep.plan.Values;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.QueryBody;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Plans VALUES. */
public record ValuesList(Block block) {
    /** Each column takes the type that its cells have in common, or else the type of the target's column. */
    public Plan plan(QueryBody.Values values, @Nullable InsertTarget target) {
        int width = values.rows().getFirst().size();
        boolean fitsTarget = target != null && target.types().size() == width;
        var ungrouped = new UngroupedRows(block, new Source(Values.ONE_ROW, Scope.EMPTY));
        Binder binder = ungrouped.rowBinder(Place.VALUES);
        List<List<Expr>> rows = new ArrayList<>(values.rows().size());
        for (List<Expression> row : values.rows()) {
            if (row.size() != width) {
                throw SkepException.invalid(
                        row.getFirst().position(),
                        "this row has " + row.size() + " values, but the first has " + width);
            }
            rows.add(fitsTarget ? withDefaults(row, Objects.requireNonNull(target), binder) : binder.bindAll(row));
        }
        for (int i = 0; fitsTarget && i < width; i++) {
            store(rows, i, Objects.requireNonNull(target).types().get(i), values, binder.calls());
        }
        List<Type> types = commonTypes(rows, values);
        rows.replaceAll(row -> binder.calls().convert(row, types));
        List<Column> output = new ArrayList<>();
        for (int i = 0; i < width; i++) {
            Identifier name = values.names().get(i);
            output.add(block.analysis().column(name == null ? "col" + (i + 1) : name.name(), types.get(i)));
        }
        boolean readsColumns = rows.stream()
                .flatMap(List::stream)
                .anyMatch(cell -> !Exprs.columns(cell).isEmpty());
        return readsColumns ? rowByRow(rows, output, ungrouped) : new Values(output, rows);
    }

    private static List<Expr> withDefaults(List<Expression> row, InsertTarget target, Binder binder) {
        List<Expr> cells = new ArrayList<>(row.size());
        for (int i = 0; i < row.size(); i++) {
            cells.add(
                    row.get(i) instanceof Expression.Default ? target.defaults().apply(i) : binder.bind(row.get(i)));
        }
        return cells;
    }

    /** Casts a column's cells to the stored type. As text, numbers beside a double are written as doubles: 1 as 1.0. */
    private static void store(List<List<Expr>> rows, int column, Type type, QueryBody.Values values, Calls calls) {
        boolean doubles = type.isText()
                && rows.stream().anyMatch(row -> row.get(column).type() == Primitive.DOUBLE)
                && rows.stream().noneMatch(row -> row.get(column).type().isText());
        for (int row = 0; row < rows.size(); row++) {
            Expr cell = rows.get(row).get(column);
            try {
                Expr value = doubles && cell.type().isNumeric() ? calls.convert(cell, Primitive.DOUBLE) : cell;
                rows.get(row).set(column, calls.cast(value, type));
            } catch (SkepException e) {
                throw e.at(values.rows().get(row).get(column).position());
            }
        }
    }

    private static List<Type> commonTypes(List<List<Expr>> rows, QueryBody.Values values) {
        List<Type> types = new ArrayList<>(Columns.types(rows.getFirst()));
        for (int row = 1; row < rows.size(); row++) {
            for (int i = 0; i < types.size(); i++) {
                try {
                    types.set(
                            i,
                            Calls.commonType(types.get(i), rows.get(row).get(i).type()));
                } catch (SkepException e) {
                    throw e.at(values.rows().get(row).get(i).position());
                }
            }
        }
        return types;
    }

    /** Rows with subqueries or outer columns are a union of selects. */
    private Plan rowByRow(List<List<Expr>> rows, List<Column> output, UngroupedRows ungrouped) {
        List<Plan> inputs = new ArrayList<>();
        for (List<Expr> row : rows) {
            inputs.add(new Project(
                    ungrouped.deferred().attach(Values.ONE_ROW, row),
                    block.analysis().copies(output),
                    row));
        }
        return new Union(inputs, output);
    }
}
