package dev.skep.analyze.subquery;

import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.plan.Plan;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import java.util.List;

/**
 * A subquery as a function of the outer query's row.
 *
 * @param parameters the columns that the plan reads but does not produce
 * @param test for ANY, the comparison of a parameter with the plan's column; else TRUE
 */
public record Subquery(Kind kind, Plan plan, List<Column> parameters, Expr test) {
    public enum Kind {
        /** The one value of the one row, or NULL if there is no row. */
        SCALAR,
        /** The three-valued OR of the test over all rows, which for a test of TRUE is EXISTS. */
        ANY
    }

    public Type type() {
        return kind == Kind.SCALAR ? plan.output().getFirst().type() : Primitive.BOOLEAN;
    }
}
