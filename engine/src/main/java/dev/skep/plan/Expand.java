package dev.skep.plan;

import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import java.util.List;

/** Each row once for each list of expressions: the step below the aggregate of GROUPING SETS. */
public record Expand(Plan input, List<Column> output, List<List<Expr>> projections) implements Unary {
    @Override
    public Plan withInput(Plan newInput) {
        return new Expand(newInput, output, projections);
    }
}
