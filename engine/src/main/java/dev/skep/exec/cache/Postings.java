package dev.skep.exec.cache;

import static java.util.Objects.requireNonNull;

import dev.skep.vector.Grouping;
import dev.skep.vector.LongSet;
import dev.skep.vector.LongVector;
import dev.skep.vector.RowMask;
import dev.skep.vector.Rows;
import dev.skep.vector.key.KeyRanks;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A split's rows listed by their values, so that the few that lie in a set are found without a look at the others. */
final class Postings {
    /** With values further apart than this, passing over the gaps takes as long as testing every row. */
    static final int MAX_SPAN_PER_ROW = 24;

    /** The most that it takes for a row: its number, the start of its list, and its share of the span. */
    static final int MAX_BYTES_PER_ROW = 8 + MAX_SPAN_PER_ROW / 4;

    private final int size;
    private final KeyRanks ranks;

    /** For each rank, where its rows begin. */
    private final int[] firsts;

    /** Absent if the column is sorted, as each row is then in its own place. */
    private final int @Nullable [] rows;

    /** Takes values without NULLs that are no further apart than {@link #MAX_SPAN_PER_ROW}. */
    Postings(LongVector values) {
        size = values.size();
        ranks = requireNonNull(KeyRanks.of(values));
        int[] ids = new int[size];
        ranks.find(values, ids);
        Grouping lists = Grouping.of(ids, size, ranks.size());
        firsts = new int[ranks.size() + 1];
        Arrays.setAll(firsts, lists::first);
        rows = Arrays.equals(lists.rows(), Rows.range(0, size)) ? null : lists.rows();
    }

    /** The rows whose values are in the set and at most {@code top}, as a {@link RowMask}. */
    long[] find(LongSet set, long top) {
        int[] found = ranks.within(set, top);
        int[] from = Rows.gather(firsts, found, found.length);
        long[] mask = RowMask.none(size);
        int[] listed = rows;
        for (int i = 0; i < found.length; i++) {
            int to = firsts[found[i] + 1];
            if (listed == null) {
                RowMask.set(mask, from[i], to);
            } else {
                for (int at = from[i]; at < to; at++) {
                    mask[listed[at] >> 6] |= 1L << listed[at];
                }
            }
        }
        return mask;
    }

    long bytes() {
        return ranks.bytes() + 4L * (firsts.length + (rows == null ? 0 : size));
    }
}
