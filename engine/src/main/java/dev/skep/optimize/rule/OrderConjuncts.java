package dev.skep.optimize.rule;

import dev.skep.expr.And;
import dev.skep.expr.Column;
import dev.skep.expr.Comparison;
import dev.skep.expr.Expr;
import dev.skep.expr.In;
import dev.skep.plan.FileScan;
import dev.skep.plan.Plan;
import java.util.Comparator;
import java.util.List;

/** A scan tests first what is cheap, so that dearer tests and their columns see fewer rows. */
public final class OrderConjuncts implements Rule {
    @Override
    public Plan apply(Plan plan) {
        if (!(plan instanceof FileScan scan && scan.filter() instanceof And(var terms))) {
            return plan;
        }
        List<Expr> ordered = terms.stream()
                .sorted(Comparator.comparingInt(OrderConjuncts::rank))
                .toList();
        return ordered.equals(terms) ? plan : scan.with(scan.columns(), new And(ordered));
    }

    /** Only comparisons of columns and constants move ahead: anything else may be guarded by what was written before it. */
    private static int rank(Expr conjunct) {
        Comparison comparison = Comparison.of(conjunct);
        Expr operand = comparison != null ? comparison.operand() : conjunct instanceof In in ? in.value() : conjunct;
        if (!(operand instanceof Column)) {
            return 2;
        }
        return comparison != null && !comparison.operator().equals("=") ? 1 : 0;
    }
}
