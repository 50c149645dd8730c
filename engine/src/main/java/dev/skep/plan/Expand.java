package dev.skep.plan;

import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import java.util.List;
import java.util.Map;

/** Each row once for each list of expressions: the step below the aggregate of GROUPING SETS. */
public record Expand(Plan input, List<Column> output, List<List<Expr>> projections) implements Unary {
    @Override
    public Plan withInput(Plan newInput) {
        return new Expand(newInput, output, projections);
    }

    /** The outputs that are the same column of the input in every projection. */
    public Map<Column, Expr> unchanging() {
        Map<Column, Expr> same = Exprs.pairs(output, projections.getFirst());
        for (List<Expr> projection : projections) {
            same.entrySet().retainAll(Exprs.pairs(output, projection).entrySet());
        }
        same.values().removeIf(expression -> !(expression instanceof Column));
        return same;
    }
}
