package dev.skep.expr;

import dev.skep.type.Type;
import dev.skep.vector.Batch;
import dev.skep.vector.FlatVector;
import dev.skep.vector.Rows;
import dev.skep.vector.Vector;

/** COALESCE. An operand is evaluated only for the rows that are still NULL. */
final class CoalesceNode implements Node {
    private final Type type;
    private final Node[] operands;

    CoalesceNode(Type type, Node[] operands) {
        this.type = type;
        this.operands = operands;
    }

    @Override
    public Vector evaluate(Batch batch) {
        Branches branches = new Branches(type, batch, operands[operands.length - 1]);
        for (int i = 0; i < operands.length - 1; i++) {
            FlatVector operand = operands[i].evaluateFlat(branches.open());
            int[] present = Rows.unmarked(operand.nulls(), operand.size());
            if (present.length == operand.size()) {
                return branches.finish(_ -> operand);
            }
            branches.settle(present, operand.gather(present, present.length));
        }
        return branches.finish(operands[operands.length - 1]);
    }
}
