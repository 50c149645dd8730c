package dev.skep.syntax.tree;

import dev.skep.error.Position;
import dev.skep.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression as written. Operators, and special forms such as EXTRACT, are calls of Hive's functions. */
public sealed interface Expression {
    Position position();

    record NullLiteral(Position position) implements Expression {}

    record BooleanLiteral(boolean value, Position position) implements Expression {}

    /** A number without a sign; {@code suffix} is "", "Y", "S", "L", "D" or "BD". */
    record NumberLiteral(String digits, String suffix, Position position) implements Expression {}

    /** A string, its escapes resolved. */
    record StringLiteral(String value, Position position) implements Expression {}

    /** DATE '...', TIMESTAMP '...' or TIMESTAMPLOCALTZ '...'. */
    record TypedLiteral(Type type, String text, Position position) implements Expression {}

    record Interval(Expression value, Unit unit, Position position) implements Expression {
        public enum Unit {
            YEAR_TO_MONTH,
            DAY_TO_SECOND,
            YEAR,
            MONTH,
            DAY,
            HOUR,
            MINUTE,
            SECOND
        }
    }

    /** DEFAULT, as a whole item of VALUES or a whole value in SET. */
    record Default(Position position) implements Expression {}

    /** A column, or the table before a dot. */
    record Name(Identifier identifier) implements Expression {
        @Override
        public Position position() {
            return identifier.position();
        }
    }

    /** {@code base.field}: a table's column or a struct's field. */
    record Field(Expression base, Identifier field, Position position) implements Expression {}

    record Subscript(Expression base, Expression index, Position position) implements Expression {}

    /** {@code *} or {@code table.*}. */
    record Star(@Nullable Identifier table, Position position) implements Expression {}

    /**
     * An operator under the name of its function: + - * / % div & | ^ ~ = != < <= > >= <=> like rlike, and also
     * negative, positive, concat, isnull, isnotnull, istrue, isnottrue, isfalse, isnotfalse, likeany and likeall.
     */
    record Operator(String name, List<Expression> operands, Position position) implements Expression {}

    /** A function call, its name in lower case. The {@code *} of {@code count(*)} is a {@link Star} argument. */
    record Call(
            String name,
            List<Expression> arguments,
            boolean distinct,
            boolean ignoreNulls,
            List<Query.SortItem> withinGroup,
            @Nullable Window over,
            Position position)
            implements Expression {
        public Call(String name, List<Expression> arguments, Position position) {
            this(name, arguments, false, false, List.of(), null, position);
        }
    }

    record And(List<Expression> operands, Position position) implements Expression {}

    record Or(List<Expression> operands, Position position) implements Expression {}

    /** NOT, also for NOT IN, NOT BETWEEN, NOT LIKE and IS DISTINCT FROM. */
    record Not(Expression operand, Position position) implements Expression {}

    record Between(Expression value, Expression low, Expression high, Position position) implements Expression {}

    record InList(Expression value, List<Expression> items, Position position) implements Expression {}

    /** {@code (a, b)}: a struct. */
    record Row(List<Expression> fields, Position position) implements Expression {}

    /** CASE, which has an operand in its simple form. */
    record Case(
            @Nullable Expression operand,
            List<When> branches,
            @Nullable Expression otherwise,
            Position position) implements Expression {
        public record When(Expression condition, Expression result) {}
    }

    record Cast(Expression value, Type type, @Nullable String format, Position position) implements Expression {}

    record ScalarSubquery(Query query, Position position) implements Expression {}

    record Exists(Query query, Position position) implements Expression {}

    /** {@code value operator ALL|ANY (query)}. IN is {@code = ANY}. */
    record Quantified(Expression value, String operator, boolean all, Query query, Position position)
            implements Expression {}
}
