package dev.skep.exec.row;

import dev.skep.exec.Operator;
import dev.skep.exec.Stage;
import dev.skep.expr.Evaluator;
import dev.skep.expr.Expr;
import dev.skep.function.FunctionContext;
import dev.skep.plan.Expand;
import dev.skep.vector.Batch;
import java.util.ArrayList;
import java.util.List;

/** Runs an {@link Expand}. */
public final class ExpandOperator extends Stage {
    private final List<Evaluator> projections = new ArrayList<>();

    public ExpandOperator(Expand expand, FunctionContext context, Operator next) {
        super(next);
        for (List<Expr> projection : expand.projections()) {
            projections.add(Evaluator.of(projection, expand.input().output(), context));
        }
    }

    @Override
    public void accept(Batch batch) {
        for (Evaluator projection : projections) {
            next.accept(Batch.of(batch.size(), projection.evaluate(batch)));
        }
    }
}
