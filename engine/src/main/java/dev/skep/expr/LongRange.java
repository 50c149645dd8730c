package dev.skep.expr;

import dev.skep.type.Layout;
import dev.skep.vector.Boxing;
import dev.skep.vector.LongVector;
import dev.skep.vector.RowMask;
import java.util.List;

/** All the comparisons of one integer-like column with constants, tested in a single pass without branches. */
final class LongRange {
    private long min = Long.MIN_VALUE;
    private long max = Long.MAX_VALUE;

    /** A bound at either end of the longs is left out: those stand for "none", and for the wide values beyond. */
    static boolean covers(Comparison comparison) {
        if (comparison.operand().type().layout() != Layout.LONG) {
            return false;
        }
        LongVector bound = bound(comparison);
        return bound.fitsLong(0) && bound.get(0) > Long.MIN_VALUE + 1 && bound.get(0) < Long.MAX_VALUE - 1;
    }

    private static LongVector bound(Comparison comparison) {
        return (LongVector) Boxing.vector(comparison.operand().type(), List.of(comparison.value()));
    }

    void narrow(Comparison comparison) {
        long bound = bound(comparison).get(0);
        int step = comparison.isStrict() ? 1 : 0;
        if (comparison.boundsBelow()) {
            min = Math.max(min, bound + step);
        }
        if (comparison.boundsAbove()) {
            max = Math.min(max, bound - step);
        }
    }

    int[] rows(LongVector column) {
        if (min > max) {
            return new int[0];
        }
        int size = column.size();
        long[] values = column.isWide() ? column.saturated() : column.values();
        // The two differences tell the truth for a range of under 2^63 values. Of a larger one, the rest is such a
        // range.
        boolean inverted = max - min < 0;
        long low = inverted ? max + 1 : min;
        long high = inverted ? min - 1 : max;
        long[] words = RowMask.words(size);
        for (int word = 0; word < words.length; word++) {
            long outside = 0;
            int end = RowMask.end(word, size);
            for (int i = word << 6; i < end; i++) {
                outside = outside >>> 1 | (((values[i] - low) | (high - values[i])) & Long.MIN_VALUE);
            }
            words[word] = (inverted ? outside : ~outside) >>> -end;
        }
        return RowMask.rows(words, column.nulls());
    }
}
