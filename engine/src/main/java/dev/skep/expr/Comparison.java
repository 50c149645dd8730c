package dev.skep.expr;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A comparison of something with a constant of its type that is not NULL, turned so that the constant is on the right.
 *
 * @param operator one of {@code = < <= > >=}
 */
public record Comparison(Expr operand, String operator, Object value) {
    private static final Map<String, String> MIRRORED = Map.of("=", "=", "<", ">", "<=", ">=", ">", "<", ">=", "<=");

    public static @Nullable Comparison of(Expr predicate) {
        if (!(predicate instanceof Call call) || !MIRRORED.containsKey(call.name())) {
            return null;
        }
        Expr left = call.arguments().get(0);
        Expr right = call.arguments().get(1);
        if (!left.type().equals(right.type()) || left.type().isNested()) {
            return null;
        }
        if (right instanceof Literal literal && literal.value() != null) {
            return new Comparison(left, call.name(), literal.value());
        }
        return left instanceof Literal literal && literal.value() != null
                ? new Comparison(right, requireNonNull(MIRRORED.get(call.name())), literal.value())
                : null;
    }

    public boolean boundsBelow() {
        return operator.charAt(0) != '<';
    }

    public boolean boundsAbove() {
        return operator.charAt(0) != '>';
    }

    public boolean isStrict() {
        return !operator.endsWith("=");
    }
}
