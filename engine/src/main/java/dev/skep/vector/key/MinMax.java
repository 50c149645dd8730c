package dev.skep.vector.key;

import static java.util.Objects.requireNonNull;

import dev.skep.vector.FlatVector;
import dev.skep.vector.RowOrder;
import dev.skep.vector.VectorBuilder;
import org.jspecify.annotations.Nullable;

/** The least and the greatest value so far, each in a vector of its own. NaN is above all numbers. */
public final class MinMax {
    private @Nullable FlatVector min;
    private @Nullable FlatVector max;

    public void cover(ValueSpan span) {
        if (span.values().size() > 0) {
            ValueSpan.Ends ends = span.ends();
            widen(ends.vector(), ends.least(), ends.vector(), ends.greatest());
        }
    }

    public void cover(MinMax other) {
        if (!other.isEmpty()) {
            widen(other.min(), 0, other.max(), 0);
        }
    }

    private void widen(FlatVector low, int least, FlatVector high, int greatest) {
        if (min == null || RowOrder.compare(low, least, min, 0) < 0) {
            min = copy(low, least);
        }
        if (max == null || RowOrder.compare(high, greatest, max, 0) > 0) {
            max = copy(high, greatest);
        }
    }

    private static FlatVector copy(FlatVector source, int row) {
        VectorBuilder builder = VectorBuilder.like(source, 1);
        builder.add(source, row);
        return builder.build();
    }

    public boolean isEmpty() {
        return min == null;
    }

    public FlatVector min() {
        return requireNonNull(min);
    }

    public FlatVector max() {
        return requireNonNull(max);
    }
}
