package dev.skep.optimize.rule;

import dev.skep.expr.Call;
import dev.skep.expr.Cast;
import dev.skep.expr.Comparison;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Folding;
import dev.skep.expr.In;
import dev.skep.expr.Literal;
import dev.skep.expr.Or;
import dev.skep.function.FunctionContext;
import dev.skep.type.DecimalType;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.type.VarcharType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Rewrites of boolean expressions that hold in three-valued logic. */
final class Predicates {
    private static final Map<String, String> NEGATED = Map.of("isnull", "isnotnull", "isnotnull", "isnull", "<>", "=");
    private static final int DOUBLE_DIGITS = 15;

    private final FunctionContext context;

    Predicates(FunctionContext context) {
        this.context = context;
    }

    /** The same object if nothing applies. */
    Expr normalize(Expr expression) {
        Expr current = Exprs.mapChildren(expression, this::normalize);
        if (current instanceof Call call && call.name().equals("not")) {
            return negation(call);
        }
        if (current instanceof Or or) {
            return factored(or);
        }
        if (current instanceof In(Cast cast, var candidates) && keepsOrder(cast)) {
            List<Literal> narrowed = new ArrayList<>();
            for (Literal candidate : candidates) {
                Literal source = uncast(candidate, cast.input().type());
                if (source == null) {
                    return current;
                }
                narrowed.add(source);
            }
            return normalize(new In(cast.input(), narrowed));
        }
        Comparison comparison = Comparison.of(current);
        if (comparison != null && comparison.operand() instanceof Cast cast && keepsOrder(cast)) {
            Literal source = uncast(
                    new Literal(cast.type(), comparison.value()), cast.input().type());
            return source == null ? current : normalize(Exprs.test(comparison.operator(), cast.input(), source));
        }
        return current;
    }

    private Expr negation(Call not) {
        Expr operand = not.arguments().getFirst();
        if (operand instanceof Call call && call.name().equals("not")) {
            return call.arguments().getFirst();
        }
        if (operand instanceof Call call && NEGATED.containsKey(call.name())) {
            return normalize(
                    Exprs.test(NEGATED.get(call.name()), call.arguments().toArray(Expr[]::new)));
        }
        return operand instanceof Or(var terms)
                ? normalize(Exprs.and(terms.stream().map(Exprs::not).toList()))
                : not;
    }

    /** Takes what all terms demand out of an OR, and makes an IN list of equalities on one operand. */
    private static Expr factored(Or or) {
        if (!Exprs.isDeterministic(or)) {
            return or;
        }
        Set<Expr> common = new LinkedHashSet<>(Exprs.conjuncts(or.terms().getFirst()));
        or.terms().forEach(term -> common.retainAll(Exprs.conjuncts(term)));
        if (common.isEmpty()) {
            return asList(or);
        }
        List<Expr> rest = or.terms().stream()
                .map(term -> Exprs.and(Exprs.conjuncts(term).stream()
                        .filter(part -> !common.contains(part))
                        .toList()))
                .toList();
        return rest.contains(Literal.TRUE) ? Exprs.and(common) : Exprs.and(Exprs.and(common), Exprs.or(rest));
    }

    private static Expr asList(Or or) {
        Set<Expr> operands = new HashSet<>();
        List<Literal> candidates = new ArrayList<>();
        for (Expr term : or.terms()) {
            Comparison comparison = Comparison.of(term);
            if (term instanceof In in) {
                operands.add(in.value());
                candidates.addAll(in.candidates());
            } else if (comparison != null && comparison.operator().equals("=")) {
                operands.add(comparison.operand());
                candidates.add(new Literal(comparison.operand().type(), comparison.value()));
            } else {
                return or;
            }
        }
        return operands.size() == 1 ? new In(operands.iterator().next(), candidates) : or;
    }

    /** Whether a cast keeps different values apart and in order, so that a comparison can be made before it. */
    private static boolean keepsOrder(Cast cast) {
        Type from = cast.input().type();
        Type to = cast.type();
        DecimalType digits = digits(from);
        if (digits == null) {
            return (from == Primitive.DATE && to == Primitive.TIMESTAMP)
                    || (from instanceof VarcharType && to == Primitive.STRING);
        }
        DecimalType room = digits(to);
        return to == Primitive.DOUBLE
                ? digits.precision() <= DOUBLE_DIGITS
                : room != null
                        && (from.isIntegral() || !to.isIntegral())
                        && room.scale() >= digits.scale()
                        && room.precision() - room.scale() >= digits.precision() - digits.scale();
    }

    private static @Nullable DecimalType digits(Type type) {
        if (type.isIntegral()) {
            int precision =
                    type == Primitive.TINYINT ? 3 : type == Primitive.SMALLINT ? 5 : type == Primitive.INT ? 10 : 19;
            return new DecimalType(precision, 0);
        }
        return type instanceof DecimalType decimal ? decimal : null;
    }

    /** The value of another type that casts to just this one, if there is one. */
    private @Nullable Literal uncast(Literal literal, Type type) {
        return Folding.fold(new Cast(literal, type), context) instanceof Literal source
                        && Folding.fold(new Cast(source, literal.type()), context)
                                .equals(literal)
                ? source
                : null;
    }
}
