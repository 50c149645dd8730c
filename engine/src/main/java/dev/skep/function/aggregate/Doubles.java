package dev.skep.function.aggregate;

import static dev.skep.type.Primitive.DOUBLE;
import static dev.skep.type.Primitive.TIMESTAMP;

import dev.skep.function.Accumulator;
import dev.skep.function.Invocation;
import dev.skep.type.Type;
import dev.skep.vector.Boxing;
import dev.skep.vector.BytesVector;
import dev.skep.vector.DoubleBuilder;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.text.ValueParser;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** Hands arguments to an accumulator of doubles as Hive's aggregates read them, which is not always as CAST does. */
final class Doubles {
    private static final double NANOS_PER_SECOND = 1e9;

    private Doubles() {}

    /** The first {@code count} arguments become doubles; a timestamp is its seconds in UTC, with their fraction. */
    static Aggregation taking(Invocation call, int count, Type result, Supplier<Accumulator> accumulators) {
        List<Type> parameters = call.types();
        for (int i = 0; i < count; i++) {
            parameters.set(i, call.type(i) == TIMESTAMP ? TIMESTAMP : DOUBLE);
        }
        if (!parameters.contains(TIMESTAMP)) {
            return new Aggregation(parameters, result, accumulators);
        }
        return new Aggregation(
                parameters,
                result,
                () -> new Adapted(accumulators.get(), (given, size) -> {
                    FlatVector[] numbers = new FlatVector[count];
                    Arrays.setAll(numbers, i -> given[i] instanceof LongVector times ? seconds(times, size) : given[i]);
                    return numbers;
                }));
    }

    private static FlatVector seconds(LongVector times, int size) {
        double[] seconds = new double[size];
        Arrays.setAll(
                seconds, row -> (double) Boxing.seconds(times, row) + Boxing.nanos(times, row) / NANOS_PER_SECOND);
        return new DoubleVector(size, times.nulls(), seconds);
    }

    /**
     * In Hive, text that is no number is NULL to the sum of a group and 0 to the sum over a window. So a group is told to
     * cast the text, and the accumulators are for a window, which does not.
     */
    static Aggregation sumOfText(Invocation call) {
        ValueParser parser = ValueParser.forCast(DOUBLE, ZoneOffset.UTC);
        return new Aggregation(
                List.of(DOUBLE),
                DOUBLE,
                () -> new Adapted(new DoubleSum(false), (given, size) -> {
                    BytesVector texts = (BytesVector) given[0];
                    DoubleBuilder numbers = new DoubleBuilder(size);
                    for (int row = 0; row < size; row++) {
                        if (texts.isNull(row)
                                || !parser.parse(texts.data(), texts.start(row), texts.end(row), numbers)) {
                            numbers.add(0);
                        }
                    }
                    return new FlatVector[] {numbers.build().with(size, texts.nulls())};
                }));
    }
}
