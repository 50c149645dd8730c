package dev.skep.exec.row;

import dev.skep.exec.Morsel;
import dev.skep.exec.Operator;
import dev.skep.exec.Stage;
import dev.skep.expr.Column;
import dev.skep.expr.Columns;
import dev.skep.expr.Evaluator;
import dev.skep.expr.Expr;
import dev.skep.function.FunctionContext;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.vector.Batch;
import java.util.ArrayList;
import java.util.List;

/** Runs a {@link Project}. Columns that are only handed on stay unloaded. */
public final class ProjectOperator extends Stage {
    private final Evaluator computed;
    /** For each output, its place among the input's columns followed by the computed ones. */
    private final int[] places;

    public ProjectOperator(Project project, FunctionContext context, Operator next) {
        super(next);
        List<Column> layout = project.input().output();
        List<Expr> operations = new ArrayList<>();
        List<Column> added = new ArrayList<>();
        List<Column> sources = new ArrayList<>();
        project.assignments().forEach((column, expression) -> {
            if (!(expression instanceof Column)) {
                operations.add(expression);
                added.add(column);
            }
        });
        for (int i = 0; i < project.output().size(); i++) {
            sources.add(
                    project.expressions().get(i) instanceof Column source
                            ? source
                            : project.output().get(i));
        }
        computed = Evaluator.of(operations, layout, context);
        places = Columns.positions(sources, Plan.concat(layout, added));
    }

    @Override
    public void begin(Morsel morsel) {
        computed.beginSplit(morsel.split());
        super.begin(morsel);
    }

    @Override
    public void accept(Batch batch) {
        next.accept(
                batch.beside(Batch.of(batch.size(), computed.evaluate(batch))).project(places));
    }
}
