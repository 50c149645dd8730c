package dev.skep.analyze.query;

import static dev.skep.type.Primitive.STRING;

import dev.skep.analyze.expression.Binder;
import dev.skep.analyze.expression.Clause;
import dev.skep.analyze.expression.Place;
import dev.skep.analyze.scope.Projection;
import dev.skep.analyze.scope.Scope;
import dev.skep.analyze.scope.Source;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Literal;
import dev.skep.function.Signature;
import dev.skep.plan.Filter;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.plan.SortKey;
import dev.skep.plan.Window;
import dev.skep.syntax.Parser;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.QueryBody;
import dev.skep.syntax.tree.Relation;
import dev.skep.type.ArrayType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Plans {@code matchpath(ON table ... arg1('A.B+'), arg2('A'), arg3(condition), ..., argN('select list'))}: one row for
 * each row from which the pattern matches, with the matched rows as the array {@code tpath}.
 */
record MatchPath(Block block, Relation.PartitionedFunction function) {
    private static final Pattern STEP = Pattern.compile("\\s*(\\w+)\\s*([+*]?)\\s*");

    Source plan(Source input, Binder binder) {
        List<Expression> arguments = function.arguments();
        if (arguments.size() < 4 || arguments.size() % 2 != 0) {
            throw SkepException.invalid(
                    function.name().position(),
                    "matchpath takes a pattern, pairs of a symbol and its condition, and a select list");
        }
        Projection projection = new Projection(block.analysis());
        List<Column> partitionBy = projection.columns(binder.bindAll(function.partitionBy()));
        List<SortKey> order = Ordering.columns(
                function.orderBy().stream()
                        .map(item -> Ordering.key(binder.bind(item.key()), item, block.analysis()))
                        .toList(),
                projection);
        List<Expr> operands = operands(input.scope(), binder);
        Column path = block.analysis()
                .column("tpath", new ArrayType(operands.getFirst().type()));
        var measure = new Window.Measure(
                path,
                new Signature("matchpath", operands.stream().map(Expr::type).toList(), path.type(), true),
                operands,
                false,
                false,
                Window.Frame.WHOLE);
        Plan matches = new Filter(
                new Window(projection.over(input.plan()), partitionBy, order, List.of(measure)), Exprs.isNotNull(path));
        SelectList list = selectList(arguments.getLast(), binder, input.scope().plus(Scope.of(null, List.of(path))));
        List<Column> output = list.columns(block.analysis());
        return new Source(
                Project.extend(matches, output, list.values()),
                Scope.of(function.alias() == null ? null : function.alias().name(), output));
    }

    /** The row as a struct, and then each step's condition and quantifier. */
    private List<Expr> operands(Scope scope, Binder binder) {
        List<Expression> arguments = function.arguments();
        Map<String, Expr> conditions = new HashMap<>();
        for (int i = 1; i < arguments.size() - 1; i += 2) {
            conditions.put(
                    text(arguments.get(i), binder).toLowerCase(Locale.ROOT), binder.predicate(arguments.get(i + 1)));
        }
        List<Expr> fields = new ArrayList<>();
        scope.star(null).forEach(entry -> fields.addAll(List.of(new Literal(STRING, entry.name()), entry.value())));
        List<Expr> operands = new ArrayList<>(List.of(binder.calls().scalar("named_struct", fields)));
        for (String part : text(arguments.getFirst(), binder).split("\\.", -1)) {
            Matcher step = STEP.matcher(part);
            Expr condition = step.matches() ? conditions.get(step.group(1).toLowerCase(Locale.ROOT)) : null;
            if (condition == null) {
                throw SkepException.invalid(
                        arguments.getFirst().position(),
                        "'" + part + "' in the pattern is not one of its symbols, alone or before + or *");
            }
            operands.addAll(List.of(condition, new Literal(STRING, step.group(2))));
        }
        return operands;
    }

    /** The list is a text of its own, so its positions mean nothing in the statement. */
    private SelectList selectList(Expression argument, Binder binder, Scope scope) {
        String items = text(argument, binder).replaceFirst("(?i)^\\s*select\\s", "");
        Binder inner = new Binder(
                block.analysis().expanding(null),
                block.binder(scope, binder.clause()).names(),
                Clause.scalar(Place.PARTITIONED_FUNCTION));
        try {
            if (!(Parser.parseQuery("SELECT " + items).body() instanceof QueryBody.Select select)
                    || select.from() != null) {
                throw new SkepException(ErrorCode.SYNTAX, "it must be only a list of expressions");
            }
            SelectList list = new SelectList();
            select.items().forEach(item -> list.add(item, inner));
            return list;
        } catch (SkepException e) {
            throw new SkepException(e.code(), "in matchpath's select list: " + e.getMessage(), e)
                    .at(argument.position());
        }
    }

    private static String text(Expression argument, Binder binder) {
        if (binder.bind(argument) instanceof Literal literal && literal.value() instanceof String text) {
            return text;
        }
        throw SkepException.invalid(argument.position(), "matchpath needs a constant string here");
    }
}
