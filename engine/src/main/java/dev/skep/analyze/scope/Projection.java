package dev.skep.analyze.scope;

import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import java.util.ArrayList;
import java.util.List;

/** Gives expressions columns, for the nodes that take only columns, and then adds those columns to a plan. */
public final class Projection {
    private final Analysis analysis;
    private final List<Column> columns = new ArrayList<>();
    private final List<Expr> expressions = new ArrayList<>();

    public Projection(Analysis analysis) {
        this.analysis = analysis;
    }

    /** The expression itself if it is a column, or else a new column that holds it. */
    public Column column(Expr expression) {
        if (expression instanceof Column column && !analysis.isParameter(column)) {
            return column;
        }
        Column column = analysis.column("_expr" + columns.size(), expression.type());
        columns.add(column);
        expressions.add(expression);
        return column;
    }

    public List<Column> columns(List<? extends Expr> list) {
        return list.stream().map(this::column).toList();
    }

    public Plan over(Plan input) {
        return Project.extend(input, columns, expressions);
    }
}
