package dev.skep.optimize.rule;

import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Folding;
import dev.skep.function.FunctionContext;
import dev.skep.plan.Aggregate;
import dev.skep.plan.Filter;
import dev.skep.plan.Join;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import java.util.ArrayList;
import java.util.List;

/** Folds constants in a node's expressions, and puts its predicates in the forms that scans and joins can use. */
@SuppressWarnings("ReferenceEquality") // A rewrite that changes nothing gives back the same object.
public final class SimplifyExpressions implements Rule {
    private final FunctionContext context;
    private final Predicates predicates;

    public SimplifyExpressions(FunctionContext context) {
        this.context = context;
        predicates = new Predicates(context);
    }

    @Override
    public Plan apply(Plan plan) {
        if (plan instanceof Filter(var input, var predicate)) {
            Expr simple = simplify(predicate);
            return Exprs.isTrue(simple) ? input : simple == predicate ? plan : new Filter(input, simple);
        }
        if (plan instanceof Join join) {
            Expr simple = simplify(join.condition());
            return simple == join.condition() ? plan : join.with(join.kind(), join.left(), join.right(), simple);
        }
        if (plan instanceof Project(var input, var output, var expressions)) {
            List<Expr> simple = simplify(expressions);
            return simple == expressions ? plan : new Project(input, output, simple);
        }
        if (plan instanceof Aggregate(var input, var keys, var measures)) {
            List<Aggregate.Measure> simple = measures.stream()
                    .map(measure -> measure.with(simplify(measure.arguments()), simplify(measure.filter())))
                    .toList();
            return simple.equals(measures) ? plan : new Aggregate(input, keys, simple);
        }
        return plan;
    }

    private List<Expr> simplify(List<Expr> expressions) {
        List<Expr> simple = new ArrayList<>();
        boolean changed = false;
        for (Expr expression : expressions) {
            simple.add(simplify(expression));
            changed |= simple.getLast() != expression;
        }
        return changed ? simple : expressions;
    }

    private Expr simplify(Expr expression) {
        return predicates.normalize(Folding.fold(expression, context));
    }
}
