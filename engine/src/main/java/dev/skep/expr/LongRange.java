package dev.skep.expr;

import dev.skep.type.Layout;
import dev.skep.vector.Boxing;
import dev.skep.vector.LongVector;
import dev.skep.vector.Rows;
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
        boolean[] nulls = column.nulls();
        long first = min;
        long width = max - min;
        int[] rows = new int[size];
        int count = 0;
        for (int i = 0; i < size; i++) {
            long offset = values[i] - first;
            // The borrow of width - offset, taken as unsigned numbers.
            long outside = ((~width & offset) | (~(width ^ offset) & (width - offset))) >>> 63;
            rows[count] = i;
            count += nulls != null && nulls[i] ? 0 : 1 - (int) outside;
        }
        return Rows.trim(rows, count);
    }
}
