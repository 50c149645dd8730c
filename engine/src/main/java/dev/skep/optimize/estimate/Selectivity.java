package dev.skep.optimize.estimate;

import dev.skep.expr.And;
import dev.skep.expr.Call;
import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.In;
import dev.skep.expr.Or;
import java.util.function.ToDoubleFunction;

/** The share of rows that a predicate lets pass, judged from its form. */
public final class Selectivity {
    static final double RANGE = 0.3;
    private static final double UNKNOWN = 0.5;
    private static final double USUAL_DISTINCT = 10;

    private Selectivity() {}

    public static double guess(Expr predicate) {
        return of(predicate, _ -> USUAL_DISTINCT);
    }

    /** Given the number of distinct values of each column. */
    static double of(Expr predicate, ToDoubleFunction<Column> distinct) {
        if (predicate instanceof And(var terms)) {
            return terms.stream().mapToDouble(term -> of(term, distinct)).reduce(1, (a, b) -> a * b);
        }
        if (predicate instanceof Or(var terms)) {
            return 1
                    - terms.stream().mapToDouble(term -> 1 - of(term, distinct)).reduce(1, (a, b) -> a * b);
        }
        if (predicate instanceof In(var value, var candidates)) {
            return Math.min(1, candidates.size() * equality(value, distinct));
        }
        if (!(predicate instanceof Call call)) {
            return Exprs.isTrue(predicate) ? 1 : UNKNOWN;
        }
        return switch (call.name()) {
            case "=", "<=>" -> equality(call, distinct);
            case "<>" -> 1 - Math.min(UNKNOWN, equality(call, distinct));
            case "<", "<=", ">", ">=" -> RANGE;
            case "not" -> 1 - Math.min(0.9, of(call.arguments().getFirst(), distinct));
            case "isnull", "like" -> 0.1;
            case "isnotnull" -> 0.9;
            default -> UNKNOWN;
        };
    }

    private static double equality(Expr operands, ToDoubleFunction<Column> distinct) {
        return 1 / Exprs.columns(operands).stream().mapToDouble(distinct).max().orElse(1);
    }
}
