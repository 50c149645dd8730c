package dev.skep.optimize.rule;

import dev.skep.expr.And;
import dev.skep.expr.Call;
import dev.skep.expr.Cast;
import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.FieldAccess;
import dev.skep.expr.In;
import dev.skep.expr.Or;
import dev.skep.plan.Join;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** An outer join whose made-up rows cannot pass the filter above it need not make them. */
final class StricterJoins {
    /** Functions that are NULL whenever an argument is. */
    private static final Set<String> STRICT = Set.of(
            "=",
            "<>",
            "<",
            "<=",
            ">",
            ">=",
            "+",
            "-",
            "*",
            "/",
            "%",
            "div",
            "not",
            "like",
            "rlike",
            "negative",
            "substr",
            "upper",
            "lower",
            "abs",
            "round");

    private StricterJoins() {}

    static Join.Kind kind(Join join, List<Expr> above) {
        Join.Kind kind =
                join.kind() == Join.Kind.SINGLE && Uniqueness.matchesAtMostOnce(join) ? Join.Kind.LEFT : join.kind();
        if (kind != Join.Kind.LEFT && kind != Join.Kind.RIGHT && kind != Join.Kind.FULL) {
            return kind;
        }
        boolean keepsLeft = kind.keepsLeft()
                && !rejectsNulls(Exprs.and(above), Set.copyOf(join.right().output()));
        boolean keepsRight = kind.keepsRight()
                && !rejectsNulls(Exprs.and(above), Set.copyOf(join.left().output()));
        return keepsLeft
                ? (keepsRight ? Join.Kind.FULL : Join.Kind.LEFT)
                : keepsRight ? Join.Kind.RIGHT : Join.Kind.INNER;
    }

    /** Whether a predicate cannot be true when all these columns are NULL. */
    private static boolean rejectsNulls(Expr predicate, Set<Column> nulls) {
        if (predicate instanceof And(var terms)) {
            return terms.stream().anyMatch(term -> rejectsNulls(term, nulls));
        }
        if (predicate instanceof Or(var terms)) {
            return terms.stream().allMatch(term -> rejectsNulls(term, nulls));
        }
        return isNull(
                predicate instanceof Call call && call.name().equals("isnotnull")
                        ? call.arguments().getFirst()
                        : predicate,
                nulls);
    }

    private static boolean isNull(Expr expression, Set<Column> nulls) {
        if (expression instanceof Column column) {
            return nulls.contains(column);
        }
        boolean strict = expression instanceof Cast
                || expression instanceof In
                || expression instanceof FieldAccess
                || (expression instanceof Call call && STRICT.contains(call.name()));
        return strict && expression.children().stream().anyMatch(child -> isNull(child, nulls));
    }

    /** A side of a join that drops the rows which fail a condition, with its own outer joins made as strict as that allows. */
    static Plan below(Plan side, Expr condition) {
        if (side instanceof Join join
                && join.kind().outputsLeft()
                && join.kind().outputsRight()
                && Exprs.isDeterministic(join.condition())) {
            return join.with(kind(join, List.of(condition)), join.left(), join.right(), join.condition())
                    .withInputs(
                            join.kind() == Join.Kind.SINGLE
                                    ? join.inputs()
                                    : join.inputs().stream()
                                            .map(input -> below(input, condition))
                                            .toList());
        }
        if (side instanceof Project project && project.expressions().stream().allMatch(Exprs::isDeterministic)) {
            Map<Column, Expr> renamed = project.assignments();
            renamed.values().removeIf(expression -> !(expression instanceof Column));
            return project.withInput(below(project.input(), Exprs.substitute(condition, renamed)));
        }
        return side;
    }
}
