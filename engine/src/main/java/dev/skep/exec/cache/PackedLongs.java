package dev.skep.exec.cache;

import static java.util.Objects.requireNonNull;

import dev.skep.filter.Domain;
import dev.skep.type.Type;
import dev.skep.vector.Boxing;
import dev.skep.vector.LongVector;
import dev.skep.vector.Vector;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Integers as their distance from the middle of their range, in the narrowest array that holds it. */
final class PackedLongs implements CachedColumn {
    private final long base;
    /** A byte[], short[], int[] or long[]. */
    private final Object offsets;

    private final boolean @Nullable [] nulls;
    private final @Nullable Object min;
    private final @Nullable Object max;
    private final long bytes;

    PackedLongs(Type type, LongVector vector) {
        int size = vector.size();
        long[] ends = {Long.MAX_VALUE, Long.MIN_VALUE};
        int present = 0;
        for (int i = 0; i < size; i++) {
            if (!vector.isNull(i)) {
                ends[0] = Math.min(ends[0], vector.get(i));
                ends[1] = Math.max(ends[1], vector.get(i));
                present++;
            }
        }
        LongVector bounds = new LongVector(2, new boolean[] {present == 0, present == 0}, ends);
        min = Boxing.get(type, bounds, 0);
        max = Boxing.get(type, bounds, 1);
        nulls = present == size ? null : Arrays.copyOf(requireNonNull(vector.nulls()), size);
        int bits = 64 - Long.numberOfLeadingZeros(ends[1] - ends[0]);
        int width = bits <= 8 ? 1 : bits <= 16 ? 2 : bits <= 32 ? 4 : 8;
        base = width == 8 ? 0 : ends[0] + (1L << (8 * width - 1));
        offsets = pack(vector.values(), size, width);
        bytes = (long) size * (nulls == null ? width : width + 1) + 128;
    }

    private Object pack(long[] values, int size, int width) {
        if (width == 1) {
            byte[] packed = new byte[size];
            for (int i = 0; i < size; i++) {
                packed[i] = (byte) (values[i] - base);
            }
            return packed;
        }
        if (width == 2) {
            short[] packed = new short[size];
            for (int i = 0; i < size; i++) {
                packed[i] = (short) (values[i] - base);
            }
            return packed;
        }
        if (width == 4) {
            int[] packed = new int[size];
            Arrays.setAll(packed, i -> (int) (values[i] - base));
            return packed;
        }
        return Arrays.copyOf(values, size);
    }

    @Override
    public Vector load(int first, int @Nullable [] rows, int count, Scratch scratch) {
        boolean[] marks = null;
        if (nulls != null) {
            marks = rows == null ? Arrays.copyOfRange(nulls, first, first + count) : new boolean[count];
            for (int i = 0; rows != null && i < count; i++) {
                marks[i] = nulls[first + rows[i]];
            }
        }
        long[] values = scratch.longs();
        if (rows == null) {
            widen(first, count, values);
        } else {
            gather(first, rows, count, values);
        }
        return new LongVector(count, marks, values);
    }

    private void widen(int first, int count, long[] values) {
        long middle = base;
        if (offsets instanceof byte[] packed) {
            for (int i = 0; i < count; i++) {
                values[i] = middle + packed[first + i];
            }
        } else if (offsets instanceof short[] packed) {
            for (int i = 0; i < count; i++) {
                values[i] = middle + packed[first + i];
            }
        } else if (offsets instanceof int[] packed) {
            for (int i = 0; i < count; i++) {
                values[i] = middle + packed[first + i];
            }
        } else {
            System.arraycopy((long[]) offsets, first, values, 0, count);
        }
    }

    private void gather(int first, int[] rows, int count, long[] values) {
        long middle = base;
        if (offsets instanceof byte[] packed) {
            for (int i = 0; i < count; i++) {
                values[i] = middle + packed[first + rows[i]];
            }
        } else if (offsets instanceof short[] packed) {
            for (int i = 0; i < count; i++) {
                values[i] = middle + packed[first + rows[i]];
            }
        } else if (offsets instanceof int[] packed) {
            for (int i = 0; i < count; i++) {
                values[i] = middle + packed[first + rows[i]];
            }
        } else {
            long[] packed = (long[]) offsets;
            for (int i = 0; i < count; i++) {
                values[i] = packed[first + rows[i]];
            }
        }
    }

    @Override
    public boolean overlaps(Domain domain) {
        return domain.overlaps(min, max, nulls != null, min != null);
    }

    @Override
    public long bytes() {
        return bytes;
    }
}
