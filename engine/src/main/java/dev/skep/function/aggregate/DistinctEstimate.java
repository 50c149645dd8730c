package dev.skep.function.aggregate;

import static dev.skep.function.FunctionKind.AGGREGATE;
import static dev.skep.type.Primitive.BIGINT;
import static dev.skep.type.Primitive.BINARY;

import dev.skep.function.Builtin;
import dev.skep.function.Invocation;
import dev.skep.type.Type;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.BytesVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongBuilder;
import dev.skep.vector.VectorBuilder;
import dev.skep.vector.key.DistinctSketch;
import dev.skep.vector.key.Hashing;

/** Estimates the number of distinct values with a sketch, which is exact while they are few. */
final class DistinctEstimate extends Summaries<DistinctSketch> {
    private DistinctEstimate() {
        super(BIGINT);
    }

    @Builtin(
            kind = AGGREGATE,
            name = "approx_distinct",
            usage = "approx_distinct(x)",
            doc = "An estimate of count(DISTINCT x), usually within 1%, in little memory.",
            example = "SELECT approx_distinct(col) FROM (SELECT explode(array(2, 1, 2))) t",
            gives = "2")
    static Aggregation bind(Invocation call) {
        call.requireCount(1, 1);
        call.requirePrimitives();
        return new Aggregation(call.types(), BIGINT, DistinctEstimate::new);
    }

    @Override
    public Type stateType() {
        return BINARY;
    }

    @Override
    DistinctSketch create() {
        return new DistinctSketch(DistinctSketch.MAX_REGISTERS);
    }

    @Override
    void addRows(int[] groups, FlatVector values, int size) {
        long[] hashes = Hashing.of(new FlatVector[] {values}, size);
        for (int row = 0; row < size; row++) {
            if (!values.isNull(row)) {
                summary(groups[row]).add(hashes[row]);
            }
        }
    }

    @Override
    void save(DistinctSketch sketch, VectorBuilder out) {
        ((BytesBuilder) out).add(sketch.toBytes());
    }

    @Override
    DistinctSketch absorb(DistinctSketch sketch, FlatVector states, int row) {
        return sketch.union(DistinctSketch.fromBytes(((BytesVector) states).copy(row)));
    }

    @Override
    void finish(DistinctSketch sketch, VectorBuilder out) {
        ((LongBuilder) out).add(sketch.estimate());
    }

    @Override
    void finishEmpty(VectorBuilder out) {
        ((LongBuilder) out).add(0);
    }

    @Override
    long bytes(DistinctSketch sketch) {
        return sketch.bytes();
    }
}
