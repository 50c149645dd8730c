package dev.skep.vector.key;

import dev.skep.vector.Rows;
import org.jspecify.annotations.Nullable;

/**
 * The hash table under all keys: a map from words to values that are not 0. Seven slots form a bucket, which has a byte
 * of each one's hash in one long. Those tags stay in the processor's cache long after the slots have left it, and they
 * settle nearly every look-up with no branch, so that the cache misses of a batch overlap.
 */
final class Slots {
    private static final int LANES = 7;
    private static final long ONES = 0x0001010101010101L;
    private static final long HIGHS = ONES << 7;

    /** A small table stays sparse, as a full bucket costs a mispredicted branch and space costs nothing. */
    private static final int SPARSE_BUCKETS = 1 << 11;

    private static final int CACHED_BUCKETS = 1 << 13;
    private static final int SHORTCUT_BUCKETS = 1 << 10;
    private static final int SHORTCUT_BITS = 4;

    /** For each bucket, its tags, and in the highest byte a bit of each hash that found it full and went on. */
    private long[] tags = new long[2];

    /** Pairs of a word and its value. */
    private long[] entries = new long[2 * LANES * tags.length];

    /**
     * While the table is small, a shortcut to it: pairs of a word and its value, at the one place that the word's hash gives.
     * The value is negative where words have collided.
     */
    private long @Nullable [] shortcut;

    private int shift = 63;
    private int size;

    /** Not the hash that partitions rows, or the keys of one partition would crowd into one stretch of the table. */
    static long scatter(long word) {
        return (word ^ word >>> 32) * 0xD6E8FEB86659FD93L;
    }

    private static long tag(long hash) {
        return Math.max(1, (int) (hash >>> 29) & 0xff);
    }

    private static long overflowBit(long hash) {
        return 1L << (56 + ((int) (hash >>> 26) & 7));
    }

    /** The high bit of each lane that has this tag. Above the lowest such lane, others may be marked too. */
    private static long lanesWith(long bucket, long tag) {
        long differences = bucket ^ tag * ONES;
        return (differences - ONES) & ~differences & HIGHS;
    }

    private static int place(int bucket, long lanes) {
        return 2 * (LANES * bucket + (Long.numberOfTrailingZeros(lanes) >>> 3));
    }

    /** All ones, unless the number is 0. */
    private static long unlessZero(long number) {
        return (number | -number) >> 63;
    }

    /** The value of each word, or 0. */
    long[] get(long[] words, int count) {
        long[] values = new long[count];
        long unsettled = shortcut != null ? guess(shortcut, words, values) : guess(words, values);
        for (int i = 0; unsettled < 0 && i < count; i++) {
            if (values[i] < 0) {
                values[i] = get(words[i]);
            }
        }
        return values;
    }

    private long guess(long[] pairs, long[] words, long[] values) {
        int down = shift - SHORTCUT_BITS - 1;
        int places = pairs.length - 2;
        long unsettled = 0;
        for (int i = 0; i < values.length; i++) {
            int at = (int) (scatter(words[i]) >>> down) & places;
            long value = pairs[at + 1];
            value &= ~unlessZero(pairs[at] ^ words[i]) | value >> 63;
            values[i] = value;
            unsettled |= value;
        }
        return unsettled;
    }

    /** Writes each word's value, or a negative number if that takes a closer look. The result is negative if any is. */
    private long guess(long[] words, long[] values) {
        int count = values.length;
        long[] buckets = tags;
        long[] pairs = entries;
        int down = shift;
        // The loads that may miss the cache have loops of their own: the shorter one is, the more are under way at
        // once.
        for (int i = 0; i < count; i++) {
            values[i] = buckets[(int) (scatter(words[i]) >>> down) & (buckets.length - 1)];
        }
        int[] places = new int[count];
        for (int i = 0; i < count; i++) {
            long hash = scatter(words[i]);
            long lanes = lanesWith(values[i], tag(hash));
            places[i] = place((int) (hash >>> down), lanes) & (int) unlessZero(lanes);
            values[i] = unlessZero(lanes | (values[i] & overflowBit(hash)));
        }
        long[] held = Rows.gather(pairs, places, count);
        long unsettled = 0;
        for (int i = 0; i < count; i++) {
            long other = unlessZero(held[i] ^ words[i]);
            long value = (pairs[places[i] + 1] & ~other) | (values[i] & other);
            values[i] = value;
            unsettled |= value;
        }
        return unsettled;
    }

    long get(long word) {
        long hash = scatter(word);
        int at = (int) (hash >>> shift);
        for (int left = tags.length; left > 0; left--, at = (at + 1) & (tags.length - 1)) {
            long bucket = tags[at];
            for (long lanes = lanesWith(bucket, tag(hash)); lanes != 0; lanes &= lanes - 1) {
                if (entries[place(at, lanes)] == word) {
                    return entries[place(at, lanes) + 1];
                }
            }
            if ((bucket & overflowBit(hash)) == 0) {
                break;
            }
        }
        return 0;
    }

    /** Adds a word that is not there yet, with a positive value. Room for it must have been reserved. */
    void add(long word, long value) {
        long hash = scatter(word);
        int at = (int) (hash >>> shift);
        long free;
        while ((free = lanesWith(tags[at], 0)) == 0) {
            tags[at] |= overflowBit(hash);
            at = (at + 1) & (tags.length - 1);
        }
        tags[at] |= tag(hash) << (Long.numberOfTrailingZeros(free) - 7);
        entries[place(at, free)] = word;
        entries[place(at, free) + 1] = value;
        size++;
        if (shortcut != null) {
            int place = 2 * (int) (hash >>> (shift - SHORTCUT_BITS));
            shortcut[place] = word;
            shortcut[place + 1] = shortcut[place + 1] == 0 ? value : -1;
        }
    }

    private static long capacity(int buckets) {
        return buckets * (buckets < SPARSE_BUCKETS ? 2L : 5L);
    }

    boolean hasRoomFor(int words) {
        return words <= capacity(tags.length);
    }

    /** For values whose low halves are ids plus one. */
    static void toIds(long[] values, int[] ids) {
        for (int i = 0; i < values.length; i++) {
            ids[i] = (int) values[i] - 1;
        }
    }

    /** Makes room for this many words in all. Buckets are in the order of their hashes, so both tables are walked once. */
    void reserve(int words) {
        int buckets = tags.length;
        while (words > capacity(buckets)) {
            buckets *= 2;
        }
        if (buckets == tags.length) {
            return;
        }
        long[] old = entries;
        tags = new long[buckets];
        entries = new long[Math.multiplyExact(2 * LANES, buckets)];
        shortcut = buckets <= SHORTCUT_BUCKETS ? new long[buckets << (SHORTCUT_BITS + 1)] : null;
        shift = Long.numberOfLeadingZeros(buckets) + 1;
        int held = size;
        size = 0;
        int end = 0;
        for (int at = 0; end < 2 * held; at += 2) {
            long value = old[at + 1];
            old[end] = old[at];
            old[end + 1] = value;
            end += (int) unlessZero(value) & 2;
        }
        for (int at = 0; at < end; at += 2) {
            add(old[at], old[at + 1]);
        }
    }

    long bytes() {
        return 8L * (tags.length + (long) entries.length + (shortcut == null ? 0 : shortcut.length));
    }

    /** Loads the places that some new words will take. Nothing waits for these loads, so their cache misses overlap. */
    void expect(long[] words, int[] rows) {
        if (tags.length < CACHED_BUCKETS) {
            return;
        }
        int[] places = new int[rows.length];
        for (int i = 0; i < rows.length; i++) {
            int home = (int) (scatter(words[rows[i]]) >>> shift);
            places[i] = place(home, lanesWith(tags[home], 0) | 1L << (8 * LANES - 1));
        }
        var _ = Rows.gather(entries, places, places.length);
    }
}
