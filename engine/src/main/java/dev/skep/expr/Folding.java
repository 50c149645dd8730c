package dev.skep.expr;

import dev.skep.error.SkepException;
import dev.skep.function.FunctionContext;
import dev.skep.vector.Batch;
import dev.skep.vector.Boxing;
import dev.skep.vector.Vector;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Replaces the constant parts of expressions with their values. */
public final class Folding {
    private Folding() {}

    /** A part whose evaluation fails is left as it is: it fails at run time, if a row reaches it. */
    public static Expr fold(Expr expression, FunctionContext context) {
        if (expression instanceof Column || expression instanceof Literal) {
            return expression;
        }
        Expr folded = Exprs.mapChildren(expression, child -> fold(child, context));
        if (folded instanceof And(var terms)) {
            return terms.contains(Literal.FALSE) ? Literal.FALSE : unless(folded, Exprs.and(terms));
        }
        if (folded instanceof Or(var terms)) {
            return terms.contains(Literal.TRUE)
                    ? Literal.TRUE
                    : unless(
                            folded,
                            Exprs.or(terms.stream()
                                    .filter(term -> !term.equals(Literal.FALSE))
                                    .toList()));
        }
        if (folded instanceof Case branches) {
            return unless(folded, foldCase(branches));
        }
        if (folded instanceof Coalesce(var operands)) {
            List<Expr> left =
                    operands.stream().filter(operand -> !isNull(operand)).toList();
            if (left.size() > 1 && !(left.getFirst() instanceof Literal)) {
                return unless(folded, new Coalesce(left));
            }
            return left.isEmpty() ? operands.getFirst() : left.getFirst();
        }
        return isConstant(folded) ? evaluated(folded, context) : folded;
    }

    /** The value of an expression that reads no column. */
    public static @Nullable Object value(Expr expression, FunctionContext context) {
        if (expression instanceof Literal literal) {
            return literal.value();
        }
        Vector result = Evaluator.of(List.of(expression), List.of(), context).evaluate(Batch.of(1))[0];
        return Boxing.get(expression.type(), result, 0);
    }

    /** The first, if the second is no different. */
    private static Expr unless(Expr original, Expr simplified) {
        return simplified.equals(original) ? original : simplified;
    }

    private static boolean isNull(Expr expression) {
        return expression instanceof Literal literal && literal.value() == null;
    }

    private static boolean isConstant(Expr operation) {
        for (Expr child : operation.children()) {
            if (!(child instanceof Literal)) {
                return false;
            }
        }
        return Exprs.isDeterministic(operation);
    }

    private static Expr evaluated(Expr constant, FunctionContext context) {
        try {
            Object value = value(constant, context);
            // A string that is not UTF-8 would not survive as a String.
            return value instanceof String text && text.indexOf(0xFFFD) >= 0
                    ? constant
                    : new Literal(constant.type(), value);
        } catch (SkepException | DateTimeException e) {
            return constant;
        }
    }

    private static Expr foldCase(Case branches) {
        List<Expr> conditions = new ArrayList<>();
        List<Expr> results = new ArrayList<>();
        Expr otherwise = branches.otherwise();
        for (int i = 0; i < branches.conditions().size(); i++) {
            Expr condition = branches.conditions().get(i);
            if (Exprs.isTrue(condition)) {
                otherwise = branches.results().get(i);
                break;
            }
            if (!(condition instanceof Literal)) {
                conditions.add(condition);
                results.add(branches.results().get(i));
            }
        }
        return conditions.isEmpty() ? otherwise : new Case(conditions, results, otherwise);
    }
}
