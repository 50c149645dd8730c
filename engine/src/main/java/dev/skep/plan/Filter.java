package dev.skep.plan;

import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import java.util.Collection;
import java.util.List;

/** The rows for which the predicate is true. */
public record Filter(Plan input, Expr predicate) implements Unary {
    /** The input itself when there is nothing to test. */
    public static Plan of(Plan input, Collection<? extends Expr> conjuncts) {
        Expr predicate = Exprs.and(conjuncts);
        return Exprs.isTrue(predicate) ? input : new Filter(input, predicate);
    }

    @Override
    public List<Column> output() {
        return input.output();
    }

    @Override
    public Plan withInput(Plan newInput) {
        return new Filter(newInput, predicate);
    }
}
