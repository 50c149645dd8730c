package dev.skep.analyze.expression;

import dev.skep.analyze.scope.Analysis;
import dev.skep.analyze.scope.Scope;
import dev.skep.error.Position;
import dev.skep.error.SkepException;
import dev.skep.expr.And;
import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Literal;
import dev.skep.expr.Or;
import dev.skep.function.cast.Casts;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Binds the expressions of one clause: resolves their names and functions, and makes every conversion explicit. */
public record Binder(Analysis analysis, Names names, Clause clause) {
    /** The most nodes that an operand is copied with. Nested NULLIFs would otherwise double in size at each level. */
    private static final int LARGEST_REPEATED = 1_000;

    /** A binder that searches other scopes. */
    public Binder with(List<Scope> scopes) {
        return new Binder(analysis, new Names(scopes, names.correlation()), clause);
    }

    public Calls calls() {
        return new Calls(analysis);
    }

    public Expr bind(Expression expression) {
        try {
            return dispatch(expression);
        } catch (SkepException e) {
            throw e.at(expression.position());
        }
    }

    /** A condition. As in Hive, a value of another primitive type is cast to BOOLEAN. */
    public Expr predicate(Expression expression) {
        Expr bound = bind(expression);
        if (bound.type().isNested() || !Casts.isAllowed(bound.type(), Primitive.BOOLEAN)) {
            throw SkepException.mismatch(expression.position(), "a condition must be BOOLEAN, not " + bound.type());
        }
        return calls().convert(bound, Primitive.BOOLEAN);
    }

    public List<Expr> bindAll(List<Expression> expressions) {
        List<Expr> bound = new ArrayList<>(expressions.size());
        for (Expression expression : expressions) {
            bound.add(bind(expression));
        }
        return bound;
    }

    /** The arguments of a function, among which {@code *} stands for its columns but, as in Hive, not the partition columns. */
    public List<Expr> arguments(List<Expression> expressions) {
        List<Expr> bound = new ArrayList<>(expressions.size());
        for (Expression expression : expressions) {
            if (expression instanceof Expression.Star star) {
                names.star(star).stream()
                        .map(Scope.Entry::value)
                        .filter(value -> !analysis().isPartitionColumn(value))
                        .forEach(bound::add);
            } else {
                bound.add(calls().fold(bind(expression)));
            }
        }
        return bound;
    }

    /** An operand that the bound expression will use more than once. */
    Expr reused(Expression expression) {
        return once(bind(expression));
    }

    Expr once(Expr bound) {
        return sizeLeft(bound, LARGEST_REPEATED) > 0 && Exprs.isDeterministic(bound) ? bound : clause.once(bound);
    }

    private static int sizeLeft(Expr expression, int allowance) {
        int left = allowance - 1;
        for (Expr child : expression.children()) {
            left = left > 0 ? sizeLeft(child, left) : left;
        }
        return left;
    }

    private Expr dispatch(Expression expression) {
        return switch (expression) {
            case Expression.Name(Identifier name) -> spelledOut(names.column(name), name, expression);
            case Expression.Field(Expression.Name(Identifier first), Identifier second, var _) ->
                spelledOut(names.dotted(first, second), second, expression);
            case Expression.Field(Expression base, Identifier name, var _) -> Fields.select(bind(base), name);
            case Expression.NumberLiteral number -> Constants.number(number);
            case Expression.StringLiteral(String value, var _) -> new Literal(Primitive.STRING, value);
            case Expression.BooleanLiteral(boolean value, var _) -> value ? Literal.TRUE : Literal.FALSE;
            case Expression.NullLiteral _ -> Literal.nullOf(Primitive.VOID);
            case Expression.TypedLiteral typed -> Constants.typed(typed.type(), typed.text(), calls());
            case Expression.Interval interval -> interval(interval.unit(), bind(interval.value()));
            case Expression.Operator operator -> new Operators(this).bind(operator);
            case Expression.Call call -> new FunctionCalls(this).bind(call);
            case Expression.And(List<Expression> operands, var _) -> new And(predicates(operands));
            case Expression.Or(List<Expression> operands, var _) -> new Or(predicates(operands));
            case Expression.Not(Expression operand, var _) -> Exprs.not(predicate(operand));
            case Expression.Between between -> new Operators(this).bind(between);
            case Expression.InList in -> new InLists(this).bind(in);
            case Expression.Case written -> new Conditionals(this).caseOf(written);
            case Expression.Cast cast -> cast(cast);
            case Expression.Row(List<Expression> fields, var _) -> calls().scalar("struct", arguments(fields));
            case Expression.Subscript(Expression base, Expression index, var _) ->
                calls().scalar("index", arguments(List.of(base, index)));
            case Expression.ScalarSubquery _, Expression.Exists _, Expression.Quantified _ ->
                clause.subquery(expression, this);
            case Expression.Star(var _, Position position) ->
                throw SkepException.invalid(position, "'*' is not allowed here");
            case Expression.Default(Position position) ->
                throw SkepException.invalid(position, "DEFAULT is allowed only as a value to insert or set");
        };
    }

    private Expr spelledOut(Expr value, Identifier name, Expression written) {
        if (value instanceof Column column
                && analysis.isParameter(column)
                && !clause.place().readsOuterQuery()) {
            throw SkepException.invalid(
                    written.position(),
                    "'" + name.name() + "' is of the query around this one, so it may stand in WHERE or ON, but not in "
                            + clause.place());
        }
        analysis.expand(text -> names.scopes().stream()
                .flatMap(scope -> scope.entries().stream())
                .filter(entry -> entry.table() != null
                        && entry.name().equals(name.name())
                        && entry.value().equals(value))
                .findFirst()
                .ifPresent(entry -> text.name(written.position(), entry.table(), entry.name())));
        return value;
    }

    private List<Expr> predicates(List<Expression> operands) {
        List<Expr> bound = new ArrayList<>(operands.size());
        for (Expression operand : operands) {
            bound.add(predicate(operand));
        }
        return bound;
    }

    private Expr interval(Expression.Interval.Unit unit, Expr value) {
        Type type = switch (unit) {
            case YEAR_TO_MONTH -> Primitive.INTERVAL_YEAR_MONTH;
            case DAY_TO_SECOND -> Primitive.INTERVAL_DAY_TIME;
            default -> null;
        };
        if (type == null) {
            var name = new Literal(Primitive.STRING, unit.name().toLowerCase(Locale.ROOT));
            return calls().fold(calls().scalar("internal_interval", name, value));
        }
        return value instanceof Literal(var _, String text)
                ? Constants.typed(type, text, calls())
                : calls().cast(value, type);
    }

    private Expr cast(Expression.Cast cast) {
        Expr value = bind(cast.value());
        return cast.format() == null
                ? calls().cast(value, cast.type())
                : calls().castWithFormat(value, cast.type(), cast.format());
    }
}
