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

    /** The first {@code count} of {@code rows}, or every row if that is null. Good until the next call. */
    Vector pick(Vector values, int @Nullable [] rows, int count) {
        if (values instanceof DictionaryVector encoded && !(encoded.dictionary() instanceof BytesVector)) {
            if (encoded.dictionary() instanceof LongVector entries && isPlain(entries)) {
                return rows == null
                        ? gather(entries.values(), encoded.ids(), count)
                        : gather(entries.values(), encoded.ids(), rows, count);
            }
            return (rows == null ? encoded : encoded.gather(rows, count)).flat();
        }
        if (rows == null) {
            return values;
        }
        return values instanceof LongVector longs && isPlain(longs)
                ? gather(longs.values(), rows, count)
                : values.gather(rows, count);
    }

    private static boolean isPlain(LongVector values) {
        return values.nulls() == null && !values.isWide();
    }

    private LongVector gather(long[] values, int[] rows, int count) {
        long[] out = room(count);
        for (int i = 0; i < count; i++) {
            out[i] = values[rows[i]];
        }
        return new LongVector(count, null, out);
    }

    private LongVector gather(long[] entries, int[] ids, int[] rows, int count) {
        long[] out = room(count);
        for (int i = 0; i < count; i++) {
            out[i] = entries[ids[rows[i]]];
        }
        return new LongVector(count, null, out);
    }

    private long[] room(int count) {
        if (picked.length < count) {
            picked = new long[Math.max(count, 2 * picked.length)];
        }
        return picked;
    }
}
