package dev.skep.function.aggregate;

import static dev.skep.type.Primitive.BIGINT;

import dev.skep.type.Type;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;

/** The least or the greatest of doubles, found among longs that have the same order. */
final class DoubleExtreme extends Extreme {
    private final LongExtreme ordered;
    private long[] scratch = new long[0];

    DoubleExtreme(Type type, boolean greatest) {
        super(type, greatest);
        this.ordered = new LongExtreme(BIGINT, greatest);
    }

    private FlatVector[] encode(FlatVector input, int size) {
        double[] values = ((DoubleVector) input).values();
        long[] keys = Capacity.atLeast(scratch, size);
        DoubleOrder.keys(values, 0, keys, 0, size);
        scratch = keys;
        return new FlatVector[] {new LongVector(size, input.nulls(), keys)};
    }

    @Override
    public void grow(int groups) {
        ordered.grow(groups);
    }

    @Override
    public void add(int[] groups, FlatVector[] arguments, int size) {
        ordered.add(groups, encode(arguments[0], size), size);
    }

    @Override
    public void addAll(int group, FlatVector[] arguments, int size) {
        double[] values = ((DoubleVector) arguments[0]).values();
        boolean[] nulls = arguments[0].nulls();
        int best = -1;
        double bound = Double.NaN;
        for (int i = 0; i < size; i++) {
            // One comparison rejects nearly every row; a NaN on either side gets past it.
            if (!(sign * values[i] >= bound)
                    && (nulls == null || !nulls[i])
                    && (best < 0 || sign * Double.compare(values[i], values[best]) < 0)) {
                best = i;
                bound = sign * values[i];
            }
        }
        if (best >= 0) {
            ordered.addAll(group, encode(arguments[0].slice(best, best + 1), 1), 1);
        }
    }

    @Override
    public FlatVector result(int from, int to) {
        LongVector keys = ordered.result(from, to);
        double[] values = new double[to - from];
        for (int i = 0; i < values.length; i++) {
            values[i] = DoubleOrder.value(keys.get(i));
        }
        return new DoubleVector(values.length, keys.nulls(), values);
    }

    @Override
    public long bytes() {
        return ordered.bytes();
    }
}
