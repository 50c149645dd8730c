package dev.skep.expr;

import dev.skep.vector.Batch;
import dev.skep.vector.FlatVector;
import dev.skep.vector.Vector;

/** A compiled expression. One thread uses it. */
interface Node {
    Vector evaluate(Batch batch);

    default FlatVector evaluateFlat(Batch batch) {
        return evaluate(batch).flat();
    }
}
