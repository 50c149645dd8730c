package dev.skep.analyze.query;

import dev.skep.analyze.expression.Calls;
import dev.skep.analyze.subquery.RowNumbers;
import dev.skep.error.Position;
import dev.skep.error.SkepException;
import dev.skep.expr.Column;
import dev.skep.expr.Columns;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.plan.Join;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.plan.Union;
import dev.skep.syntax.tree.QueryBody;
import dev.skep.type.Coercions;
import dev.skep.type.Type;
import java.util.ArrayList;
import java.util.List;

/** Plans UNION, INTERSECT and EXCEPT. The result's columns are named by the first input. */
record SetOperations(Block block) {
    Plan plan(QueryBody.SetOperation operation) {
        List<Plan> inputs = new ArrayList<>();
        for (QueryBody input : operation.inputs()) {
            inputs.add(Queries.body(input, block.uncorrelated()));
        }
        List<Type> types = commonTypes(inputs, operation);
        inputs.replaceAll(input -> convert(input, types));
        if (operation.operator() == QueryBody.SetOperator.UNION) {
            Plan union =
                    new Union(inputs, block.analysis().copies(inputs.getFirst().output()));
            return operation.all() ? union : Queries.distinct(union);
        }
        Join.Kind kind = operation.operator() == QueryBody.SetOperator.INTERSECT ? Join.Kind.SEMI : Join.Kind.ANTI;
        Plan result = operation.all() ? inputs.getFirst() : Queries.distinct(inputs.getFirst());
        for (Plan next : inputs.subList(1, inputs.size())) {
            result = operation.all()
                    ? Project.keep(match(kind, numberRepeats(result), numberRepeats(next)), result.output())
                    : match(kind, result, next);
        }
        return result;
    }

    /** Numbering the repeats of each row makes a bag a set, so that ALL can be a join too. */
    private Plan numberRepeats(Plan input) {
        return RowNumbers.append(input, input.output(), List.of(), block.analysis());
    }

    private static Plan match(Join.Kind kind, Plan left, Plan right) {
        List<Column> lefts = left.output();
        List<Column> rights = right.output();
        List<Expr> equalities = new ArrayList<>();
        for (int i = 0; i < lefts.size(); i++) {
            equalities.add(Exprs.test("<=>", lefts.get(i), rights.get(i)));
        }
        return new Join(kind, left, right, Exprs.and(equalities));
    }

    private static List<Type> commonTypes(List<Plan> inputs, QueryBody.SetOperation operation) {
        List<Type> types = new ArrayList<>(Columns.types(inputs.getFirst().output()));
        for (int input = 1; input < inputs.size(); input++) {
            List<Column> columns = inputs.get(input).output();
            Position position = operation.inputs().get(input).position();
            if (columns.size() != types.size()) {
                throw SkepException.invalid(
                        position,
                        "this side of the %s has %d columns, but the other has %d"
                                .formatted(operation.operator(), columns.size(), types.size()));
            }
            for (int i = 0; i < types.size(); i++) {
                Type common = Coercions.forUnion(types.get(i), columns.get(i).type());
                if (common == null) {
                    throw SkepException.mismatch(
                            position,
                            "column %d is %s on this side of the %s, but %s on the other. Cast one of them"
                                    .formatted(i + 1, columns.get(i).type(), operation.operator(), types.get(i)));
                }
                types.set(i, common);
            }
        }
        return types;
    }

    private Plan convert(Plan input, List<Type> types) {
        List<Column> columns = input.output();
        if (Columns.types(columns).equals(types)) {
            return input;
        }
        List<Column> output = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++) {
            output.add(block.analysis().column(columns.get(i).name(), types.get(i)));
        }
        return new Project(input, output, new Calls(block.analysis()).convert(List.copyOf(columns), types));
    }
}
