package dev.skep.function.aggregate;

import static dev.skep.function.FunctionKind.AGGREGATE;
import static dev.skep.type.Primitive.DOUBLE;
import static dev.skep.type.Primitive.TIMESTAMP;

import dev.skep.function.Accumulator;
import dev.skep.function.Builtin;
import dev.skep.function.Invocation;
import dev.skep.type.ArrayType;
import dev.skep.type.Field;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListBuilder;
import dev.skep.vector.ListVector;
import dev.skep.vector.StructVector;
import dev.skep.vector.VectorBuilder;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A {@link Histogram} for each group, and the percentiles that are read from it. */
final class Histograms extends Summaries<Histogram> {
    private static final Type BINS =
            new ArrayType(new StructType(List.of(new Field("x", DOUBLE), new Field("y", DOUBLE))));
    private static final int DEFAULT_BINS = 10_000;

    private final int limit;
    private final @Nullable Fractions fractions;

    private Histograms(int limit, @Nullable Fractions fractions) {
        super(fractions == null ? BINS : fractions.type());
        this.limit = limit;
        this.fractions = fractions;
    }

    @Builtin(
            kind = AGGREGATE,
            name = "histogram_numeric",
            usage = "histogram_numeric(x, bins)",
            doc = "A histogram of at most this many bins of uneven width, each with its centre x and its height y.",
            example = "SELECT histogram_numeric(col, 2) FROM (SELECT explode(array(1, 2, 9))) t",
            gives = "[{\"x\":1.5,\"y\":2.0},{\"x\":9.0,\"y\":1.0}]")
    static Aggregation bins(Invocation call) {
        call.requireCount(2, 2);
        int limit = call.constantInt(1, 2);
        return bind(call, BINS, () -> new Histograms(limit, null));
    }

    @Builtin(
            kind = AGGREGATE,
            name = "percentile_approx",
            usage = "percentile_approx(x, p [, bins])",
            doc =
                    "A percentile at a fraction p between 0 and 1, or at each of an array of them, read from a histogram of 10,000 bins by default.",
            example = "SELECT percentile_approx(col, 0.5) FROM (SELECT explode(array(1, 2, 4, 8))) t",
            gives = "2.0")
    static Aggregation percentile(Invocation call) {
        call.requireCount(2, 3);
        Fractions fractions = Fractions.of(call, 1, false);
        int limit = call.count() == 3 ? call.constantInt(2, 1) : DEFAULT_BINS;
        return bind(call, fractions.type(), () -> new Histograms(limit, fractions));
    }

    private static Aggregation bind(Invocation call, Type result, Supplier<Accumulator> accumulators) {
        if (!call.type(0).isNumeric() && call.type(0) != TIMESTAMP) {
            throw call.mismatch(0, "a number");
        }
        return Doubles.taking(call, 1, result, accumulators);
    }

    @Override
    public Type stateType() {
        return BINS;
    }

    @Override
    Histogram create() {
        return new Histogram(limit);
    }

    @Override
    void addRows(int[] groups, FlatVector values, int size) {
        double[] numbers = ((DoubleVector) values).values();
        for (int row = 0; row < size; row++) {
            if (!values.isNull(row)) {
                summary(groups[row]).add(numbers[row]);
            }
        }
    }

    @Override
    void save(Histogram histogram, VectorBuilder out) {
        ListBuilder lists = (ListBuilder) out;
        lists.elements().addAll(histogram.settled().bins());
        lists.finish();
    }

    @Override
    Histogram absorb(Histogram histogram, FlatVector states, int row) {
        ListVector lists = (ListVector) states;
        StructVector bins = (StructVector) lists.elements();
        histogram.addSorted(
                ((DoubleVector) bins.field(0)).values(),
                ((DoubleVector) bins.field(1)).values(),
                lists.start(row),
                lists.end(row));
        return histogram;
    }

    @Override
    void finish(Histogram histogram, VectorBuilder out) {
        if (fractions == null) {
            save(histogram, out);
        } else {
            fractions.addResult(histogram.settled()::quantile, out);
        }
    }

    @Override
    long bytes(Histogram histogram) {
        return histogram.bytes();
    }
}
