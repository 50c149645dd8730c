package dev.skep.syntax;

import static dev.skep.syntax.Nodes.choice;
import static dev.skep.syntax.Nodes.each;
import static dev.skep.syntax.Nodes.identifier;
import static dev.skep.syntax.Nodes.lowerCase;
import static dev.skep.syntax.Nodes.position;
import static dev.skep.syntax.Nodes.span;
import static dev.skep.syntax.Nodes.unexpected;

import dev.skep.error.Position;
import dev.skep.syntax.HiveQlParser.ArithmeticContext;
import dev.skep.syntax.HiveQlParser.BetweenContext;
import dev.skep.syntax.HiveQlParser.CallContext;
import dev.skep.syntax.HiveQlParser.ComparisonContext;
import dev.skep.syntax.HiveQlParser.ConjunctionContext;
import dev.skep.syntax.HiveQlParser.EqualityContext;
import dev.skep.syntax.HiveQlParser.EqualityOperatorContext;
import dev.skep.syntax.HiveQlParser.ExpressionContext;
import dev.skep.syntax.HiveQlParser.ExpressionsContext;
import dev.skep.syntax.HiveQlParser.InContext;
import dev.skep.syntax.HiveQlParser.LikeContext;
import dev.skep.syntax.HiveQlParser.LikeListContext;
import dev.skep.syntax.HiveQlParser.NegationContext;
import dev.skep.syntax.HiveQlParser.OperandContext;
import dev.skep.syntax.HiveQlParser.PartitioningContext;
import dev.skep.syntax.HiveQlParser.PredicateContext;
import dev.skep.syntax.HiveQlParser.PredicateTailContext;
import dev.skep.syntax.HiveQlParser.QuantifiedContext;
import dev.skep.syntax.HiveQlParser.SelectorContext;
import dev.skep.syntax.HiveQlParser.SortItemsContext;
import dev.skep.syntax.HiveQlParser.WindowContext;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Query;
import dev.skep.syntax.tree.Window;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Builds expressions from their operators; {@link PrimaryBuilder} builds the operands. */
public final class ExpressionBuilder {
    private final QueryBuilder queries;
    private final PrimaryBuilder primaries;

    /** The length of the chains of operators around the operand being built, which all add to the tree's depth. */
    private int chained;

    ExpressionBuilder(QueryBuilder queries) {
        this.queries = queries;
        this.primaries = new PrimaryBuilder(this, queries);
    }

    public Expression build(ExpressionContext node) {
        if (node.getChildCount() == 1) {
            return conjunction(node.conjunction(0));
        }
        return new Expression.Or(each(node.conjunction(), this::conjunction), position(node));
    }

    List<Expression> list(@Nullable ExpressionsContext node) {
        return node == null ? List.of() : each(node.expression(), this::build);
    }

    /** A list of keys, which Hive also takes in one pair of parentheses. */
    List<Expression> keys(@Nullable ExpressionsContext node) {
        List<Expression> keys = list(node);
        return keys.size() == 1 && keys.getFirst() instanceof Expression.Row row ? row.fields() : keys;
    }

    public List<Query.SortItem> sortItems(@Nullable SortItemsContext node) {
        if (node == null) {
            return List.of();
        }
        List<Query.SortItem> items = each(
                node.sortItem(),
                item -> new Query.SortItem(
                        build(item.expression()), item.DESC() == null, choice(item.FIRST(), item.LAST())));
        Query.SortItem first = items.getFirst();
        if (items.size() == 1 && first.key() instanceof Expression.Row row) {
            return each(row.fields(), key -> new Query.SortItem(key, first.ascending(), first.nullsFirst()));
        }
        return items;
    }

    /** The order within each partition; CLUSTER BY orders by its keys. */
    List<Query.SortItem> order(@Nullable PartitioningContext node) {
        if (node != null && node.CLUSTER() != null) {
            return each(keys(node.expressions()), key -> new Query.SortItem(key, true, null));
        }
        return node == null ? List.of() : sortItems(node.sortItems());
    }

    /** A value to be stored, which may be the word DEFAULT. */
    Expression valueOrDefault(ExpressionContext node) {
        return node.start.equals(node.stop) && node.start.getType() == HiveQlParser.DEFAULT
                ? new Expression.Default(position(node))
                : build(node);
    }

    Expression.Call call(CallContext node) {
        return primaries.call(node);
    }

    Window window(WindowContext node) {
        return primaries.window(node);
    }

    private Expression conjunction(ConjunctionContext node) {
        if (node.getChildCount() == 1) {
            return negation(node.negation(0));
        }
        return new Expression.And(each(node.negation(), this::negation), position(node));
    }

    private Expression negation(NegationContext node) {
        enterChain(node.nots.size(), node);
        Expression result = equality(node.equality());
        chained -= node.nots.size();
        if (node.test != null) {
            String test = node.test.getType() == HiveQlParser.UNKNOWN ? "null" : lowerCase(node.test);
            String name = (node.negated == null ? "is" : "isnot").concat(test);
            result = new Expression.Operator(name, List.of(result), position(node));
        }
        for (int i = 0; i < node.nots.size(); i++) {
            result = new Expression.Not(result, position(node));
        }
        return result;
    }

    private Expression equality(EqualityContext node) {
        if (node.getChildCount() == 1) {
            return predicate(node.predicate(0));
        }
        List<EqualityOperatorContext> operators = node.equalityOperator();
        enterChain(operators.size(), node);
        List<Expression> operands = each(node.predicate(), this::predicate);
        chained -= operators.size();
        Expression result = operands.getFirst();
        for (int i = 0; i < operators.size(); i++) {
            EqualityOperatorContext operator = operators.get(i);
            boolean distinctFrom = operator.IS() != null;
            result = binary(distinctFrom ? "<=>" : symbol(operator.start), result, operands.get(i + 1));
            if (distinctFrom && operator.NOT() == null) {
                result = new Expression.Not(result, result.position());
            }
        }
        return result;
    }

    private Expression predicate(PredicateContext node) {
        if (node.EXISTS() != null) {
            return new Expression.Exists(queries.build(node.query()), position(node));
        }
        Expression value = arithmetic(node.arithmetic());
        PredicateTailContext tail = node.predicateTail();
        if (tail == null) {
            return value;
        }
        Expression test = test(value, tail, position(node));
        return tail.start.getType() == HiveQlParser.NOT ? new Expression.Not(test, position(node)) : test;
    }

    private Expression test(Expression value, PredicateTailContext tail, Position position) {
        return switch (tail) {
            case ComparisonContext node -> binary(symbol(node.operator), value, arithmetic(node.arithmetic()));
            case LikeContext node -> binary(symbol(node.operator), value, arithmetic(node.arithmetic()));
            case QuantifiedContext node ->
                new Expression.Quantified(
                        value, symbol(node.operator), node.ALL() != null, queries.build(node.query()), position);
            case LikeListContext node -> {
                List<Expression> operands = new ArrayList<>(list(node.expressions()));
                operands.addFirst(value);
                yield new Expression.Operator(node.ALL() != null ? "likeall" : "likeany", operands, position);
            }
            case InContext node ->
                node.query() != null
                        ? new Expression.Quantified(value, "=", false, queries.build(node.query()), position)
                        : new Expression.InList(value, list(node.expressions()), position);
            case BetweenContext node ->
                new Expression.Between(value, arithmetic(node.low), arithmetic(node.high), position);
            default -> throw unexpected(tail);
        };
    }

    private Expression arithmetic(ArithmeticContext node) {
        if (node.operators.isEmpty()) {
            return operand(node.operand(0));
        }
        enterChain(node.operators.size(), node);
        Iterator<Expression> operands = each(node.operand(), this::operand).iterator();
        chained -= node.operators.size();
        Deque<Expression> values = new ArrayDeque<>();
        Deque<Token> waiting = new ArrayDeque<>();
        values.push(operands.next());
        for (Token operator : node.operators) {
            reduce(values, waiting, precedence(operator));
            waiting.push(operator);
            values.push(operands.next());
        }
        reduce(values, waiting, 0);
        return values.pop();
    }

    /** Applies the waiting operators that bind at least as tightly as the given precedence. */
    private static void reduce(Deque<Expression> values, Deque<Token> waiting, int precedence) {
        while (!waiting.isEmpty() && precedence(waiting.getFirst()) >= precedence) {
            Expression right = values.pop();
            values.push(binary(symbol(waiting.pop()), values.pop(), right));
        }
    }

    private static int precedence(Token operator) {
        return switch (operator.getType()) {
            case HiveQlParser.PIPE -> 1;
            case HiveQlParser.AMPERSAND -> 2;
            case HiveQlParser.CONCAT -> 3;
            case HiveQlParser.PLUS, HiveQlParser.DASH -> 4;
            case HiveQlParser.CARET -> 6;
            default -> 5;
        };
    }

    Expression operand(OperandContext node) {
        if (node.getChildCount() == 1) {
            return primaries.build(node.primary());
        }
        enterChain(node.getChildCount(), node);
        Expression result = primaries.build(node.primary());
        for (SelectorContext selector : node.selector()) {
            result = select(result, selector, span(position(node.primary()), position(selector)));
        }
        chained -= node.getChildCount();
        for (Token sign : node.signs.reversed()) {
            String name = switch (sign.getType()) {
                case HiveQlParser.DASH -> "negative";
                case HiveQlParser.PLUS -> "positive";
                default -> "~";
            };
            result = new Expression.Operator(name, List.of(result), span(position(sign), position(node)));
        }
        return result;
    }

    private Expression select(Expression base, SelectorContext node, Position position) {
        if (node.DOT() == null) {
            return new Expression.Subscript(base, build(node.expression()), position);
        }
        if (node.STAR() == null) {
            return new Expression.Field(base, identifier(node.identifier()), position);
        }
        return switch (base) {
            case Expression.Name(Identifier table) -> new Expression.Star(table, position);
            case Expression.Field(Expression.Name _, Identifier table, var _) -> new Expression.Star(table, position);
            default -> throw Nodes.error(node, "'.*' must follow the name of a table");
        };
    }

    private void enterChain(int length, ParserRuleContext node) {
        chained += length;
        StatementLimits.checkChain(chained, node);
    }

    private static Expression binary(String name, Expression left, Expression right) {
        return new Expression.Operator(name, List.of(left, right), span(left.position(), right.position()));
    }

    static String symbol(Token operator) {
        return switch (operator.getType()) {
            case HiveQlParser.EQ -> "=";
            case HiveQlParser.NE -> "!=";
            case HiveQlParser.RLIKE -> "rlike";
            case HiveQlParser.CONCAT -> "concat";
            default -> lowerCase(operator);
        };
    }
}
