package dev.skep.expr;

import dev.skep.vector.Batch;
import dev.skep.vector.ConstantVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.Vector;

/** A constant, which is spread over a flat vector once and not for each batch. */
final class LiteralNode implements Node {
    private final FlatVector value;
    private FlatVector spread;

    LiteralNode(Literal literal) {
        value = ConstantVector.of(literal.type(), literal.value(), 1).value();
        spread = value;
    }

    @Override
    public Vector evaluate(Batch batch) {
        return new ConstantVector(batch.size(), value);
    }

    @Override
    public FlatVector evaluateFlat(Batch batch) {
        return spread(batch.size());
    }

    FlatVector spread(int size) {
        if (spread.size() < size) {
            spread = new ConstantVector(size, value).flat();
        }
        return spread.slice(0, size);
    }
}
