package dev.skep.format.columnar;

import dev.skep.vector.BytesVector;
import dev.skep.vector.DictionaryVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.Vector;
import org.jspecify.annotations.Nullable;

/**
 * Picks the selected rows of one column of batch after batch. Numbers leave their dictionary on the way, as they are
 * cheaper to work on directly, and go into one array that stays in the processor's cache.
 */
final class Picker {
    private long[] picked = new long[0];
    private boolean[] marks = new boolean[0];

    /** The first {@code count} of {@code rows}, or every row if that is null. Good until the next call. */
    Vector pick(Vector values, int @Nullable [] rows, int count) {
        if (values instanceof DictionaryVector encoded && !(encoded.dictionary() instanceof BytesVector)) {
            if (encoded.dictionary() instanceof LongVector entries && !entries.isWide()) {
                return rows == null
                        ? gather(entries, encoded.ids(), count)
                        : gather(entries, encoded.ids(), rows, count);
            }
            return (rows == null ? encoded : encoded.gather(rows, count)).flat();
        }
        if (rows == null) {
            return values;
        }
        return values instanceof LongVector longs && !longs.isWide()
                ? gather(longs, rows, count)
                : values.gather(rows, count);
    }

    private LongVector gather(LongVector source, int[] rows, int count) {
        reserve(count);
        long[] values = source.values();
        long[] out = picked;
        for (int i = 0; i < count; i++) {
            out[i] = values[rows[i]];
        }
        boolean[] nulls = source.nulls();
        if (nulls == null) {
            return new LongVector(count, null, out);
        }
        for (int i = 0; i < count; i++) {
            marks[i] = nulls[rows[i]];
        }
        return new LongVector(count, marks, out);
    }

    private LongVector gather(LongVector entries, int[] ids, int[] rows, int count) {
        reserve(count);
        long[] values = entries.values();
        long[] out = picked;
        for (int i = 0; i < count; i++) {
            out[i] = values[ids[rows[i]]];
        }
        boolean[] nulls = entries.nulls();
        if (nulls == null) {
            return new LongVector(count, null, out);
        }
        for (int i = 0; i < count; i++) {
            marks[i] = nulls[ids[rows[i]]];
        }
        return new LongVector(count, marks, out);
    }

    private void reserve(int count) {
        if (picked.length < count) {
            picked = new long[Math.max(count, 2 * picked.length)];
            marks = new boolean[picked.length];
        }
    }
}
