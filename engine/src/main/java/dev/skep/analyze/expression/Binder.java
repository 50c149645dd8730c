package dev.skep.analyze.expression;

import dev.skep.analyze.scope.Analysis;
import dev.skep.analyze.scope.Scope;
import dev.skep.error.ErrorCode;
import dev.skep.error.Position;
import dev.skep.error.SkepException;
import dev.skep.expr.And;
import dev.skep.expr.Call;
import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Literal;
import dev.skep.expr.Or;
import dev.skep.function.cast.Casts;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import dev.skep.type.Coercions;
import dev.skep.type.DecimalType;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.type.UnionType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/** Binds the expressions of one clause: resolves their names and functions, and makes every conversion explicit. */
public record Binder(Analysis analysis, Names names, Clause clause) {
    /** The most nodes that an operand is copied with. Nested NULLIFs would otherwise double in size at each level. */
    private static final int LARGEST_REPEATED = 1_000;

    /** The clauses of a subquery in which Hive lets it read the outer query. */
    private static final Set<String> CORRELATED = Set.of("WHERE", "a join condition", "VALUES");

    private static final Set<String> ARITHMETIC = Set.of("+", "-", "*", "/", "%");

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
            throw Analysis.mismatch(expression.position(), "a condition must be BOOLEAN, not " + bound.type());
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

    private Expr once(Expr bound) {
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
            case Expression.Field(Expression base, Identifier name, var _) -> Selectors.field(bind(base), name);
            case Expression.NumberLiteral number -> Constants.number(number);
            case Expression.StringLiteral(String value, var _) -> new Literal(Primitive.STRING, value);
            case Expression.BooleanLiteral(boolean value, var _) -> value ? Literal.TRUE : Literal.FALSE;
            case Expression.NullLiteral _ -> Literal.nullOf(Primitive.VOID);
            case Expression.TypedLiteral typed -> Constants.typed(typed.type(), typed.text(), calls());
            case Expression.Interval interval -> interval(interval.unit(), bind(interval.value()));
            case Expression.Operator operator -> operator(operator);
            case Expression.Call call -> new FunctionCalls(this).bind(call);
            case Expression.And(List<Expression> operands, var _) -> new And(predicates(operands));
            case Expression.Or(List<Expression> operands, var _) -> new Or(predicates(operands));
            case Expression.Not(Expression operand, var _) -> Exprs.not(predicate(operand));
            case Expression.Between between -> between(between);
            case Expression.InList in -> new InLists(this).bind(in);
            case Expression.Case written -> new Conditionals(this).caseOf(written);
            case Expression.Cast cast -> cast(cast);
            case Expression.Row(List<Expression> fields, var _) -> calls().scalar("struct", arguments(fields));
            case Expression.Subscript(Expression base, Expression index, var _) ->
                calls().scalar("index", arguments(List.of(base, index)));
            case Expression.ScalarSubquery _, Expression.Exists _, Expression.Quantified _ ->
                clause.subquery(expression, this);
            case Expression.Star(var _, Position position) ->
                throw Analysis.invalid(position, "'*' is not allowed here");
            case Expression.Default(Position position) ->
                throw Analysis.invalid(position, "DEFAULT is allowed only as a value to insert or set");
        };
    }

    private Expr spelledOut(Expr value, Identifier name, Expression written) {
        if (value instanceof Column column && analysis.isParameter(column) && !CORRELATED.contains(clause.name())) {
            throw Analysis.invalid(
                    written.position(),
                    "'" + name.name() + "' is of the query around this one, so it may stand in WHERE or ON, but not in "
                            + clause.name());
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

    /** A date that comes from a variable easily lacks its quotes. */
    private void warnOfBareDate(Expression.Operator operator) {
        if (operator.name().equals("-")
                && operator.operands().getLast() instanceof Expression.NumberLiteral day
                && operator.operands().getFirst() instanceof Expression.Operator(String name, var parts, var _)
                && name.equals("-")
                && parts.getFirst() instanceof Expression.NumberLiteral year
                && parts.getLast() instanceof Expression.NumberLiteral month) {
            String text = String.join("-", year.digits(), month.digits(), day.digits());
            if (text.matches("(19|20)\\d\\d-[01]\\d-[0-3]\\d")) {
                analysis().environment().warnings().add(text + " is a subtraction. For the date, write '" + text + "'");
            }
        }
    }

    private Expr operator(Expression.Operator operator) {
        List<Expr> operands = bindAll(operator.operands());
        if (operands.size() == 2 && operands.getFirst().type() instanceof UnionType) {
            throw Analysis.mismatch(
                    operator.position(), "'" + operator.name() + "' does not take a union. Use extract_union");
        }
        warnOfBareDate(operator);
        if (operator.name().equals("likeany") || operator.name().equals("likeall")) {
            return likeEach(operator.name().equals("likeall"), operands);
        }

        if (operator.name().equals("negative") && operator.operands().getFirst() instanceof Expression.NumberLiteral) {
            return Constants.negate((Literal) operands.getFirst());
        }
        Expr call = calls().scalar(
                        operator.name(), ARITHMETIC.contains(operator.name()) ? withFullDigits(operands) : operands);
        return operator.name().equals("<=>") && lostConstant(operands, call.children()) ? Literal.FALSE : call;
    }

    /** Beside a decimal, only an integer that is written out counts by its own digits; 1 + 2 has all those of an INT. */
    private List<Expr> withFullDigits(List<Expr> operands) {
        if (operands.stream().noneMatch(operand -> operand.type() instanceof DecimalType)) {
            return operands;
        }
        return operands.stream()
                .map(operand -> operand instanceof Call && operand.type().isIntegral()
                        ? calls().convert(operand, Coercions.asDecimal(operand.type()))
                        : operand)
                .toList();
    }

    /** Whether a constant became NULL on conversion. Nothing equals it, not even NULL. */
    private static boolean lostConstant(List<Expr> written, List<Expr> converted) {
        return IntStream.range(0, written.size())
                .anyMatch(i -> written.get(i) instanceof Literal before
                        && before.value() != null
                        && converted.get(i) instanceof Literal after
                        && after.value() == null);
    }

    private Expr likeEach(boolean all, List<Expr> operands) {
        Expr text = once(operands.getFirst());
        if (!text.type().isText() && text.type() != Primitive.VOID) {
            throw new SkepException(ErrorCode.TYPE_MISMATCH, "LIKE ANY and LIKE ALL take text, not " + text.type());
        }
        List<Expr> tests = operands.stream()
                .skip(1)
                .map(pattern -> calls().scalar("like", text, pattern))
                .toList();
        // In Hive, a constant NULL among the patterns decides the answer, whatever the others match.
        if (operands.stream().anyMatch(operand -> operand instanceof Literal literal && literal.value() == null)) {
            return Literal.nullOf(Primitive.BOOLEAN);
        }
        return all ? Exprs.and(tests) : Exprs.or(tests);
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

    private Expr between(Expression.Between between) {
        Expr value = reused(between.value());
        Expr low = bind(between.low());
        Expr high = bind(between.high());
        // All three have one type, so a number at either end makes text compare as a number at both.
        if (value.type().isText() && (low.type().isNumeric() || high.type().isNumeric())) {
            value = calls().convert(value, Primitive.DOUBLE);
        }
        return new And(List.of(calls().scalar(">=", value, low), calls().scalar("<=", value, high)));
    }

    private Expr cast(Expression.Cast cast) {
        Expr value = bind(cast.value());
        return cast.format() == null
                ? calls().cast(value, cast.type())
                : calls().castWithFormat(value, cast.type(), cast.format());
    }
}
