package dev.skep.plan;

import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import java.util.List;

/** Rows of expressions that read no column and have their columns' types. */
public record Values(List<Column> output, List<List<Expr>> rows) implements Leaf {
    /** What a SELECT without FROM reads. */
    public static final Values ONE_ROW = new Values(List.of(), List.of(List.of()));

    public static Values empty(List<Column> output) {
        return new Values(output, List.of());
    }
}
