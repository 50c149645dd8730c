package dev.skep.analyze.expression;

import dev.skep.error.SkepException;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.In;
import dev.skep.expr.Literal;
import dev.skep.syntax.tree.Expression;
import dev.skep.type.Primitive;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Gatherers;
import org.jspecify.annotations.Nullable;

/** Binds {@code value IN (a, b, ...)}, in which each item is compared with the value as {@code =} would. */
record InLists(Binder binder) {
    private static final int FAN_OUT = 16;

    Expr bind(Expression.InList in) {
        List<Expression> fields = fields(in.value());
        if (fields != null && in.items().stream().allMatch(item -> fields(item) != null)) {
            return rows(fields, in.items());
        }
        Expr value = binder.reused(in.value());
        var calls = binder.calls();
        Map<Expr, Set<Literal>> constants = new LinkedHashMap<>();
        List<Expr> others = new ArrayList<>();
        for (Expression written : in.items()) {
            Expr item = binder.bind(written);
            if ((value.type() == Primitive.BOOLEAN) != (item.type() == Primitive.BOOLEAN)
                    && value.type() != Primitive.VOID
                    && item.type() != Primitive.VOID) {
                throw SkepException.mismatch(
                        written.position(), "IN cannot compare " + value.type() + " with " + item.type());
            }
            List<Expr> sides = item.type().equals(value.type())
                    ? List.of(value, binder.calls().fold(item))
                    : calls.scalar("=", value, item).children();
            Literal constant = constant(sides);
            if (constant != null) {
                constants
                        .computeIfAbsent(sides.getFirst(), _ -> new LinkedHashSet<>())
                        .add(constant);
            } else {
                others.add(calls.scalar("=", value, item));
            }
        }
        List<Expr> tests = new ArrayList<>();
        constants.forEach((left, candidates) -> tests.add(new In(left, List.copyOf(candidates))));
        tests.addAll(others);
        return Exprs.or(tests);
    }

    /** Rows are compared field by field, so that a test of one column can be taken out and pushed into a scan. */
    private Expr rows(List<Expression> fields, List<Expression> items) {
        List<Expr> values = fields.stream().map(binder::reused).toList();
        var calls = binder.calls();
        List<List<Expr>> alternatives = new ArrayList<>();
        for (Expression item : items) {
            List<Expr> candidate = binder.bindAll(Objects.requireNonNull(fields(item)));
            if (candidate.size() != values.size()) {
                throw SkepException.mismatch(item.position(), "this row should have " + values.size() + " fields");
            }
            List<Expr> equalities = new ArrayList<>();
            for (int i = 0; i < values.size(); i++) {
                equalities.add(calls.scalar("=", values.get(i), candidate.get(i)));
            }
            alternatives.add(equalities);
        }
        return anyOf(alternatives);
    }

    /** Many rows become a tree, in which a lookup of each field turns a value away from a whole branch. */
    private static Expr anyOf(List<List<Expr>> rows) {
        if (rows.size() <= FAN_OUT) {
            return Exprs.or(rows.stream().map(Exprs::and).toList());
        }
        List<Expr> tests = new ArrayList<>();
        for (int field = 0; field < rows.getFirst().size(); field++) {
            tests.add(lookup(rows, field));
        }
        int size = Math.max(FAN_OUT, Math.ceilDiv(rows.size(), FAN_OUT));
        tests.add(Exprs.or(rows.stream()
                .gather(Gatherers.windowFixed(size))
                .map(InLists::anyOf)
                .toList()));
        return Exprs.and(tests);
    }

    /** A test that each of the rows' equalities of one field implies. */
    private static Expr lookup(List<List<Expr>> rows, int field) {
        Expr value = rows.getFirst().get(field).children().getFirst();
        Set<Literal> candidates = new LinkedHashSet<>();
        for (List<Expr> row : rows) {
            List<Expr> sides = row.get(field).children();
            Literal constant = constant(sides);
            if (constant == null || !sides.getFirst().equals(value)) {
                return Literal.TRUE;
            }
            candidates.add(constant);
        }
        return new In(value, List.copyOf(candidates));
    }

    /** The right side of an equality, if an {@link In} can look the left side up in it. */
    private static @Nullable Literal constant(List<Expr> sides) {
        return sides.getLast() instanceof Literal constant
                        && constant.type().equals(sides.getFirst().type())
                        && !constant.type().isNested()
                ? constant
                : null;
    }

    private static @Nullable List<Expression> fields(Expression expression) {
        return switch (expression) {
            case Expression.Row row -> row.fields();
            case Expression.Call call when call.name().equals("struct") -> call.arguments();
            default -> null;
        };
    }
}
