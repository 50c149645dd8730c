package dev.skep.exec.join;

import dev.skep.exec.Execution;
import dev.skep.expr.Evaluator;
import dev.skep.expr.Expr;
import dev.skep.plan.Join;
import dev.skep.vector.FlatVector;
import java.util.List;

/** Some rows of a join's table, in ascending order. */
@SuppressWarnings("ArrayRecordComponent")
record RightRows(Join node, JoinTable table, int[] rows, Execution execution) {
    FlatVector[] evaluate(List<Expr> operands) {
        return evaluator(operands).evaluateFlat(table.ascendingRows(rows));
    }

    Evaluator evaluator(List<Expr> operands) {
        return Evaluator.of(operands, node.right().output(), execution.functions());
    }
}
