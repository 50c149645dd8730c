package dev.skep.vector;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Integers of up to 128 bits. The high halves are left out when every value fits a long, so a wide type costs nothing
 * until its values are wide. Only decimals above 18 digits, timestamps and day-time intervals can have them.
 */
public final class LongVector extends FlatVector {
    final long[] values;
    final long @Nullable [] high;

    public LongVector(int size, boolean @Nullable [] nulls, long[] values) {
        this(size, nulls, values, null);
    }

    public LongVector(int size, boolean @Nullable [] nulls, long[] values, long @Nullable [] high) {
        super(size, nulls);
        this.values = values;
        this.high = high;
    }

    public static LongVector ofInts(int[] values, int size) {
        long[] widened = new long[size];
        for (int i = 0; i < size; i++) {
            widened[i] = values[i];
        }
        return new LongVector(size, null, widened);
    }

    /** The low 64 bits of each value. */
    public long[] values() {
        return values;
    }

    public long get(int row) {
        return values[row];
    }

    /** Whether some value may need more than 64 bits. */
    public boolean isWide() {
        return high != null;
    }

    public long high(int row) {
        return high == null ? values[row] >> 63 : high[row];
    }

    public boolean fitsLong(int row) {
        return high == null || high[row] == values[row] >> 63;
    }

    public BigInteger big(int row) {
        return fitsLong(row)
                ? BigInteger.valueOf(values[row])
                : new BigInteger(ByteBuffer.allocate(16)
                        .putLong(high(row))
                        .putLong(values[row])
                        .array());
    }

    @Override
    public LongVector gather(int[] rows, int count) {
        return new LongVector(
                count,
                gatherNulls(rows, count),
                Rows.gather(values, rows, count),
                high == null ? null : Rows.gather(high, rows, count));
    }

    @Override
    FlatVector copyOfRange(int from, int to) {
        return new LongVector(
                to - from,
                nullsInRange(from, to),
                Arrays.copyOfRange(values, from, to),
                high == null ? null : Arrays.copyOfRange(high, from, to));
    }

    @Override
    public LongVector with(int size, boolean @Nullable [] nulls) {
        return new LongVector(size, nulls, values, high);
    }

    @Override
    public long bytes() {
        return nullBytes() + (high == null ? 8L : 16L) * values.length;
    }

    /** Each value, or the nearest long to it. */
    public long[] saturated() {
        long[] nearest = new long[size];
        for (int i = 0; i < size; i++) {
            nearest[i] = fitsLong(i) ? values[i] : high(i) < 0 ? Long.MIN_VALUE : Long.MAX_VALUE;
        }
        return nearest;
    }
}
