package dev.skep.analyze.expression;

import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a subquery reads of the query around it. Each such value is a parameter: a column that no plan produces. */
public final class Correlation {
    private final Binder outer;
    private final Map<Expr, Column> parameters = new LinkedHashMap<>();

    public Correlation(Binder outer) {
        this.outer = outer;
    }

    public Binder outer() {
        return outer;
    }

    /** The parameter that stands for a value of the outer query. */
    public Column parameter(Expr value) {
        return parameters.computeIfAbsent(
                value,
                _ -> outer.analysis()
                        .parameter(value instanceof Column column ? column.name() : "outer", value.type()));
    }

    public List<Column> parameters() {
        return List.copyOf(parameters.values());
    }

    /** The outer query's value for each of {@link #parameters}. */
    public List<Expr> values() {
        return List.copyOf(parameters.keySet());
    }
}
