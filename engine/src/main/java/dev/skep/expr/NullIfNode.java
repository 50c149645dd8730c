package dev.skep.expr;

import dev.skep.vector.Batch;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.Rows;
import dev.skep.vector.Vector;

/** A CASE that only turns some values into NULL, as NULLIF does. It marks those rows, and copies no value. */
record NullIfNode(Node condition, Node value) implements Node {
    /** Whether the CASE is of that form, and its condition computes the value for every row anyway. */
    static boolean suits(Case branches) {
        return branches.conditions().size() == 1
                && branches.results().getFirst() instanceof Literal literal
                && literal.value() == null
                && branches.conditions().getFirst() instanceof Call test
                && test.arguments().contains(branches.otherwise())
                && Exprs.isDeterministic(test);
    }

    @Override
    public Vector evaluate(Batch batch) {
        int size = batch.size();
        LongVector test = (LongVector) condition.evaluateFlat(batch);
        long[] truths = test.values();
        boolean[] chosen = new boolean[size];
        for (int i = 0; i < size; i++) {
            chosen[i] = (truths[i] & 1) != 0;
        }
        boolean[] unknown = test.nulls();
        for (int i = 0; unknown != null && i < size; i++) {
            chosen[i] &= !unknown[i];
        }
        FlatVector values = value.evaluateFlat(batch);
        return values.with(size, Rows.eitherNull(values.nulls(), chosen, size));
    }
}
