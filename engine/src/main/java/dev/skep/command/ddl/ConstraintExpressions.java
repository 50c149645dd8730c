package dev.skep.command.ddl;

import dev.skep.catalog.Table;
import dev.skep.catalog.TableConstraint;
import dev.skep.command.CommandContext;
import dev.skep.error.Position;
import dev.skep.error.SkepException;
import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Literal;
import dev.skep.syntax.Parser;
import dev.skep.syntax.tree.Constraint;
import dev.skep.syntax.tree.Expression;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import java.util.List;
import java.util.Set;

/** Checks the expressions of DEFAULT and CHECK against a table, and gives the text that is stored. */
record ConstraintExpressions(Table table, CommandContext context) {
    private static final Set<String> DEFAULT_FUNCTIONS =
            Set.of("current_date", "current_timestamp", "current_user", "surrogate_key");

    String checkedDefault(Constraint.Default value, String column, Position position) {
        Type type = ColumnLists.named(table.allColumns(), column).type();
        Expr expression = context.analyzer().expression(value.value(), List.of());
        if (type.isNested() || !(expression instanceof Literal || isConstant(value.value()))) {
            throw SkepException.invalid(
                    position,
                    "a DEFAULT is a constant, current_date, current_timestamp, current_user() or a CAST, for a column of a primitive type");
        }
        if (!expression.type().equals(type) && expression.type() != Primitive.VOID) {
            throw SkepException.mismatch(
                    position,
                    "the DEFAULT of column '" + column + "' is " + expression.type() + ", not " + type
                            + ". Use a CAST");
        }
        return value.text();
    }

    private static boolean isConstant(Expression value) {
        return switch (value) {
            case Expression.NullLiteral _,
                    Expression.BooleanLiteral _,
                    Expression.NumberLiteral _,
                    Expression.StringLiteral _,
                    Expression.TypedLiteral _ -> true;
            case Expression.Operator sign
            when sign.operands().size() == 1 -> sign.operands().getFirst() instanceof Expression.NumberLiteral;
            case Expression.Cast _ -> true;
            case Expression.Call call -> DEFAULT_FUNCTIONS.contains(call.name());
            default -> false;
        };
    }

    String checkedCondition(Constraint.Check check, Position position) {
        List<Column> columns = table.columns().stream()
                .map(field -> context.columns().create(field.name(), field.type()))
                .toList();
        Expr condition = context.analyzer().expression(check.condition(), columns);
        if (condition.type() != Primitive.BOOLEAN) {
            throw SkepException.mismatch(position, "a CHECK needs a boolean, not " + condition.type());
        }
        return check.text();
    }

    /** Refuses columns over which a CHECK would no longer work. */
    void checkStillValid(TableConstraint constraint) {
        String text = constraint.expression();
        if (constraint.kind() == TableConstraint.Kind.CHECK && text != null) {
            try {
                checkedCondition(new Constraint.Check(Parser.parseExpression(text), text), new Position(0, 0));
            } catch (SkepException e) {
                throw SkepException.invalid(
                        "the change would break CHECK (" + text + "). First DROP CONSTRAINT " + constraint.name());
            }
        }
    }
}
