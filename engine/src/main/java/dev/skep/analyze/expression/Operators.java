package dev.skep.analyze.expression;

import dev.skep.error.SkepException;
import dev.skep.expr.And;
import dev.skep.expr.Call;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Literal;
import dev.skep.syntax.tree.Expression;
import dev.skep.type.Coercions;
import dev.skep.type.DecimalType;
import dev.skep.type.Primitive;
import dev.skep.type.UnionType;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Binds operators. Most are the functions of their names; here are the rules that look at how an operand was written. */
record Operators(Binder binder) {
    private static final Set<String> ARITHMETIC = Set.of("+", "-", "*", "/", "%");

    Expr bind(Expression.Operator operator) {
        List<Expr> operands = binder.bindAll(operator.operands());
        if (operands.size() == 2 && operands.getFirst().type() instanceof UnionType) {
            throw SkepException.mismatch(
                    operator.position(), "'" + operator.name() + "' does not take a union. Use extract_union");
        }
        warnOfBareDate(operator);
        if (operator.name().equals("likeany") || operator.name().equals("likeall")) {
            return likeEach(operator.name().equals("likeall"), operands);
        }

        if (operator.name().equals("negative") && operator.operands().getFirst() instanceof Expression.NumberLiteral) {
            return Constants.negate((Literal) operands.getFirst());
        }
        Expr call = binder.calls()
                .scalar(operator.name(), ARITHMETIC.contains(operator.name()) ? withFullDigits(operands) : operands);
        return operator.name().equals("<=>") && lostConstant(operands, call.children()) ? Literal.FALSE : call;
    }

    Expr bind(Expression.Between between) {
        Expr value = binder.reused(between.value());
        Expr low = binder.bind(between.low());
        Expr high = binder.bind(between.high());
        // All three have one type, so a number at either end makes text compare as a number at both.
        if (value.type().isText() && (low.type().isNumeric() || high.type().isNumeric())) {
            value = binder.calls().convert(value, Primitive.DOUBLE);
        }
        return new And(
                List.of(binder.calls().scalar(">=", value, low), binder.calls().scalar("<=", value, high)));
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
                binder.analysis()
                        .environment()
                        .warnings()
                        .add(text + " is a subtraction. For the date, write '" + text + "'");
            }
        }
    }

    /** Beside a decimal, only an integer that is written out counts by its own digits; 1 + 2 has all those of an INT. */
    private List<Expr> withFullDigits(List<Expr> operands) {
        if (operands.stream().noneMatch(operand -> operand.type() instanceof DecimalType)) {
            return operands;
        }
        return operands.stream()
                .map(operand -> operand instanceof Call && operand.type().isIntegral()
                        ? binder.calls().convert(operand, Coercions.asDecimal(operand.type()))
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
        Expr text = binder.once(operands.getFirst());
        if (!text.type().isText() && text.type() != Primitive.VOID) {
            throw SkepException.mismatch("LIKE ANY and LIKE ALL take text, not " + text.type());
        }
        List<Expr> tests = operands.stream()
                .skip(1)
                .map(pattern -> binder.calls().scalar("like", text, pattern))
                .toList();
        // In Hive, a constant NULL among the patterns decides the answer, whatever the others match.
        if (operands.stream().anyMatch(operand -> operand instanceof Literal literal && literal.value() == null)) {
            return Literal.nullOf(Primitive.BOOLEAN);
        }
        return all ? Exprs.and(tests) : Exprs.or(tests);
    }
}
