package dev.skep.plan;

import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Output column {@code i} is expression {@code i}. A column of the input is handed on by standing in both lists. */
public record Project(Plan input, List<Column> output, List<Expr> expressions) implements Unary {
    /** Some of the input's columns, in the given order; the input itself if it has just those. */
    public static Plan keep(Plan input, List<Column> columns) {
        return input.output().equals(columns) ? input : new Project(input, columns, List.copyOf(columns));
    }

    /** The input's columns, and then new ones. */
    public static Plan extend(Plan input, List<Column> columns, List<? extends Expr> expressions) {
        if (columns.isEmpty()) {
            return input;
        }
        List<Column> kept = input.output();
        List<Expr> all = new ArrayList<>(kept);
        all.addAll(expressions);
        return new Project(input, Plan.concat(kept, columns), all);
    }

    public Map<Column, Expr> assignments() {
        return Exprs.pairs(output, expressions);
    }

    @Override
    public Plan withInput(Plan newInput) {
        return new Project(newInput, output, expressions);
    }
}
