package dev.skep.analyze.expression;

import dev.skep.error.SkepException;
import dev.skep.expr.Case;
import dev.skep.expr.Coalesce;
import dev.skep.expr.Expr;
import dev.skep.expr.Literal;
import dev.skep.syntax.tree.Expression;
import dev.skep.type.Coercions;
import dev.skep.type.DecimalType;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Binds the forms that evaluate only some of their operands: CASE, IF, COALESCE and NULLIF. */
record Conditionals(Binder binder) {
    Expr caseOf(Expression.Case written) {
        Expr subject = written.operand() == null ? null : binder.reused(written.operand());
        List<Expr> conditions = new ArrayList<>();
        List<Expr> results = new ArrayList<>();
        for (Expression.Case.When branch : written.branches()) {
            conditions.add(
                    subject == null ? condition(branch.condition()) : equal(subject, binder.bind(branch.condition())));
            results.add(binder.bind(branch.result()));
        }
        results.add(written.otherwise() == null ? Literal.nullOf(Primitive.VOID) : binder.bind(written.otherwise()));
        List<Expr> unified = unify(narrowIntegers(results));
        return new Case(conditions, List.copyOf(unified.subList(0, conditions.size())), unified.getLast());
    }

    Expr ifElse(List<Expression> arguments) {
        Expr condition = condition(arguments.getFirst());
        List<Expr> results = unify(narrowIntegers(binder.bindAll(arguments.subList(1, 3))));
        return Case.ifElse(condition, results.getFirst(), results.getLast());
    }

    Expr coalesce(List<Expression> arguments) {
        return new Coalesce(unify(narrowIntegers(binder.arguments(arguments))));
    }

    /** Unlike COALESCE, Hive does not turn NVL into a CASE, so its integers keep all the digits of their type. */
    Expr nvl(List<Expression> arguments) {
        return new Coalesce(unify(binder.arguments(arguments)));
    }

    Expr nullIf(List<Expression> arguments) {
        Expr value = binder.reused(arguments.getFirst());
        Expr other = binder.bind(arguments.getLast());
        if (!sameKind(value.type(), other.type())) {
            throw SkepException.mismatch(
                    arguments.getLast().position(),
                    "nullif needs two values of one kind, not " + value.type() + " and " + other.type());
        }
        return Case.ifElse(equal(value, other), Literal.nullOf(value.type()), value);
    }

    private static boolean sameKind(Type a, Type b) {
        return a == Primitive.VOID
                || b == Primitive.VOID
                || (a.isText() == b.isText() && a.isNumeric() == b.isNumeric());
    }

    private Expr equal(Expr left, Expr right) {
        return binder.calls().scalar("=", left, right);
    }

    private Expr condition(Expression written) {
        Expr bound = binder.bind(written);
        if (bound.type() != Primitive.BOOLEAN && bound.type() != Primitive.VOID) {
            throw SkepException.mismatch(written.position(), "a condition must be BOOLEAN, not " + bound.type());
        }
        return binder.calls().convert(bound, Primitive.BOOLEAN);
    }

    /** Among decimal results, Hive gives an integer literal only the digits that it needs. */
    private List<Expr> narrowIntegers(List<Expr> results) {
        if (results.stream().noneMatch(result -> result.type() instanceof DecimalType)) {
            return results;
        }
        List<Expr> narrowed = new ArrayList<>();
        for (Expr result : results) {
            narrowed.add(
                    result.type().isIntegral() && binder.calls().fold(result) instanceof Literal(var _, Long integer)
                            ? binder.calls().convert(result, Coercions.asDecimal(integer))
                            : result);
        }
        return narrowed;
    }

    private List<Expr> unify(List<Expr> values) {
        Type common = values.getFirst().type();
        for (Expr value : values) {
            common = Calls.commonType(common, value.type());
        }
        return binder.calls().convert(values, Collections.nCopies(values.size(), common));
    }
}
