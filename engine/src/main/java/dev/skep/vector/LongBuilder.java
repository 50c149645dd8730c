package dev.skep.vector;

import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Builds a {@link LongVector}, which stays narrow until a value needs more than 64 bits. */
public final class LongBuilder extends VectorBuilder {
    private long[] values;
    private long @Nullable [] high;

    public LongBuilder(int capacity) {
        super(capacity);
        values = new long[capacity];
    }

    public void add(long value) {
        reserve(1);
        if (high != null) {
            high[size] = value >> 63;
        }
        values[size++] = value;
    }

    public void addWide(long highBits, long lowBits) {
        add(lowBits);
        if (highBits != lowBits >> 63) {
            widen()[size - 1] = highBits;
        }
    }

    /** Adds a value that fits 128 bits. */
    public void add(BigInteger value) {
        addWide(value.shiftRight(64).longValue(), value.longValue());
    }

    @Override
    public LongVector build() {
        return new LongVector(size, nulls, values, high);
    }

    @Override
    void addPlaceholder() {
        add(0);
    }

    @Override
    void addValue(FlatVector from, int row) {
        LongVector longs = (LongVector) from;
        addWide(longs.high(row), longs.values[row]);
    }

    @Override
    void addValues(FlatVector from) {
        LongVector longs = (LongVector) from;
        System.arraycopy(longs.values, 0, values, size, longs.size);
        if (high != null || longs.high != null) {
            long[] wide = widen();
            for (int i = 0; i < longs.size; i++) {
                wide[size + i] = longs.high(i);
            }
        }
        size += longs.size;
    }

    @Override
    void resize(int rows) {
        values = Arrays.copyOf(values, rows);
        if (high != null) {
            high = Arrays.copyOf(high, rows);
        }
    }

    private long[] widen() {
        if (high == null) {
            high = new long[capacity];
            for (int i = 0; i < size; i++) {
                high[i] = values[i] >> 63;
            }
        }
        return high;
    }
}
