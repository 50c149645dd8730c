package dev.skep.analyze.query;

import dev.skep.analyze.expression.Calls;
import dev.skep.analyze.expression.Clause;
import dev.skep.analyze.expression.Place;
import dev.skep.analyze.scope.Scope;
import dev.skep.analyze.scope.Source;
import dev.skep.error.SkepException;
import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Literal;
import dev.skep.function.FunctionContext;
import dev.skep.function.FunctionKind;
import dev.skep.function.TableSignature;
import dev.skep.function.table.TableFunctions;
import dev.skep.function.user.UserCall;
import dev.skep.function.user.UserCode;
import dev.skep.function.user.UserFunction;
import dev.skep.plan.Generate;
import dev.skep.plan.Plan;
import dev.skep.syntax.Parser;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Relation;
import dev.skep.type.Field;
import dev.skep.type.Primitive;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Plans calls of table functions, in LATERAL VIEW and in the select list. */
record TableCalls(Block block) {
    boolean isTableCall(Expression expression) {
        return expression instanceof Expression.Call call && calls().findKind(call) == FunctionKind.TABLE;
    }

    private Calls calls() {
        return new Calls(block.analysis());
    }

    Source lateralView(Source input, Relation.LateralView view) {
        Expression.Call call = view.function();
        if (calls().kindOf(call) != FunctionKind.TABLE) {
            throw SkepException.invalid(
                    call.position(), "LATERAL VIEW needs a function that makes rows, such as explode");
        }
        List<Expr> arguments =
                block.binder(input.scope(), Clause.scalar(Place.LATERAL_VIEW)).arguments(call.arguments());
        Generate plan = generate(input.plan(), call, arguments, view.columns(), view.outer());
        return new Source(plan, input.scope().plus(Scope.of(view.alias().name(), plan.generated())));
    }

    Generate generate(Plan input, Expression.Call call, List<Expr> given, List<Identifier> names, boolean outer) {
        List<Expr> arguments = call.name().equals("get_sql_schema") ? schemaOf(call, given) : given;
        if (call.distinct() || call.over() != null) {
            throw SkepException.invalid(call.position(), call.name() + " takes neither DISTINCT nor OVER");
        }
        TableSignature function;
        try {
            UserFunction user = calls().userFunction(call);
            FunctionContext context = block.analysis().context();
            function = user != null
                    ? UserCode.load().resolveTable(UserCall.of(user), Exprs.arguments(arguments), context)
                    : TableFunctions.resolve(call.name(), Exprs.arguments(arguments), context);
        } catch (SkepException e) {
            throw e.at(call.position());
        }
        List<Field> fields = function.columns();
        if (!names.isEmpty() && names.size() != fields.size()) {
            throw SkepException.invalid(
                    names.getFirst().position(),
                    "%s makes %d columns here, but %d names are given"
                            .formatted(call.name(), fields.size(), names.size()));
        }
        List<Column> generated = new ArrayList<>();
        for (int i = 0; i < fields.size(); i++) {
            String name = names.isEmpty()
                    ? fields.get(i).name().toLowerCase(Locale.ROOT)
                    : names.get(i).name();
            if (generated.stream().anyMatch(column -> column.name().equals(name))) {
                throw SkepException.invalid(
                        call.position(), "two columns of " + call.name() + " are named '" + name + "'");
            }
            generated.add(block.analysis().column(name, fields.get(i).type()));
        }
        return new Generate(input, function, calls().convert(arguments, function.parameters()), generated, outer);
    }

    /** The number of a query's columns, and then the name and the type of each. */
    private List<Expr> schemaOf(Expression.Call call, List<Expr> arguments) {
        if (arguments.size() != 1 || !(arguments.getFirst() instanceof Literal(var _, String text))) {
            throw SkepException.invalid(call.position(), call.name() + " takes one query, as a constant string");
        }
        Block apart = block.apart();
        List<Column> columns;
        try {
            columns = Queries.plan(Parser.parseQuery(text), apart).output();
        } catch (SkepException e) {
            throw e.movedTo(call.position());
        }
        List<Expr> cells = new ArrayList<>(List.of(new Literal(Primitive.INT, (long) columns.size())));
        for (Column column : columns) {
            cells.add(new Literal(Primitive.STRING, apart.analysis().label(column)));
            cells.add(new Literal(Primitive.STRING, column.type().toString()));
        }
        return cells;
    }
}
