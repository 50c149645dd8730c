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
import dev.skep.vector.key.Hashing;
import org.apache.datasketches.hll.HllSketch;
import org.apache.datasketches.hll.HllUnion;

/** Estimates the number of distinct values with a HyperLogLog sketch, which is exact while they are few. */
final class DistinctEstimate extends Summaries<HllUnion> {
    private static final int LOG_REGISTERS = 14;

    private DistinctEstimate() {
        super(BIGINT);
    }

    @Builtin(
            kind = AGGREGATE,
            name = "approx_distinct",
            usage = "approx_distinct(x)",
            doc = "An estimate of count(DISTINCT x), usually within 1%, in at most 16 KB for each group.",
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
    HllUnion create() {
        return new HllUnion(LOG_REGISTERS);
    }

    @Override
    void add(HllUnion sketch, FlatVector values, int row) {
        sketch.update(Hashing.of(values, row));
    }

    @Override
    void save(HllUnion sketch, VectorBuilder out) {
        ((BytesBuilder) out).add(sketch.toCompactByteArray());
    }

    @Override
    void absorb(HllUnion sketch, FlatVector states, int row) {
        sketch.update(HllSketch.heapify(((BytesVector) states).copy(row)));
    }

    @Override
    void finish(HllUnion sketch, VectorBuilder out) {
        ((LongBuilder) out).add(Math.round(sketch.getCompositeEstimate()));
    }

    @Override
    void finishEmpty(VectorBuilder out) {
        ((LongBuilder) out).add(0);
    }

    @Override
    long bytes(HllUnion sketch) {
        return 96L + sketch.getUpdatableSerializationBytes();
    }
}
