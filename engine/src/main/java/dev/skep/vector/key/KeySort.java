package dev.skep.vector.key;

import dev.skep.vector.BytesVector;
import dev.skep.vector.Rows;

/** A stable radix sort of the keys that {@link SortKeys} makes, eight bytes at a time. */
public final class KeySort {
    private static final int INSERTION_SORT_ROWS = 24;

    private final BytesVector keys;
    private final int[] order;
    private final long[] words;
    private final int[] spareOrder;
    private final long[] spareWords;

    private KeySort(BytesVector keys) {
        this.keys = keys;
        order = Rows.range(0, keys.size());
        words = new long[order.length];
        spareOrder = new int[order.length];
        spareWords = new long[order.length];
    }

    /** The rows in ascending order of their keys. */
    public static int[] order(BytesVector keys) {
        KeySort sort = new KeySort(keys);
        sort.sortFrom(0, 0, keys.size());
        return sort.order;
    }

    /** Sorts rows whose keys agree before byte {@code first}. */
    private void sortFrom(int first, int from, int to) {
        int offset = first;
        // As no key is a prefix of another, rows that agree so far either all go on or have all ended.
        while (to - from > 1 && keys.length(order[from]) > offset) {
            long differing = 0;
            for (int i = from; i < to; i++) {
                words[i] = SortKeys.leadingWord(keys.data(), keys.start(order[i]) + offset, keys.end(order[i]));
                differing |= words[i] ^ words[from];
            }
            offset += 8;
            if (differing != 0) {
                sortWords(from, to);
                sortTies(offset, from, to);
                return;
            }
        }
    }

    private void sortTies(int offset, int from, int to) {
        for (int start = from, end; start < to; start = end) {
            end = start + 1;
            while (end < to && words[end] == words[start]) {
                end++;
            }
            if (end - start > 1) {
                sortFrom(offset, start, end);
            }
        }
    }

    /** Deals the rows by the highest bits in which their words differ, and sorts each bucket. */
    private void sortWords(int from, int to) {
        if (to - from <= INSERTION_SORT_ROWS) {
            insertionSort(from, to);
            return;
        }
        long differing = 0;
        for (int i = from; i < to; i++) {
            differing |= words[i] ^ words[from];
        }
        if (differing == 0) {
            return;
        }
        int bits = Math.min(11, 30 - Integer.numberOfLeadingZeros(to - from));
        int shift = Math.max(0, 64 - Long.numberOfLeadingZeros(differing) - bits);
        int mask = (1 << bits) - 1;
        int[] ends = new int[mask + 2];
        ends[0] = from;
        for (int i = from; i < to; i++) {
            ends[bucket(i, shift, mask) + 1]++;
        }
        for (int bucket = 1; bucket <= mask; bucket++) {
            ends[bucket] += ends[bucket - 1];
        }
        for (int i = from; i < to; i++) {
            int at = ends[bucket(i, shift, mask)]++;
            spareWords[at] = words[i];
            spareOrder[at] = order[i];
        }
        System.arraycopy(spareWords, from, words, from, to - from);
        System.arraycopy(spareOrder, from, order, from, to - from);
        for (int bucket = 0, start = from; bucket <= mask; start = ends[bucket++]) {
            if (ends[bucket] - start > 1) {
                sortWords(start, ends[bucket]);
            }
        }
    }

    private int bucket(int at, int shift, int mask) {
        return (int) ((words[at] ^ Long.MIN_VALUE) >>> shift) & mask;
    }

    private void insertionSort(int from, int to) {
        for (int i = from + 1; i < to; i++) {
            long word = words[i];
            int row = order[i];
            int at = i;
            for (; at > from && words[at - 1] > word; at--) {
                words[at] = words[at - 1];
                order[at] = order[at - 1];
            }
            words[at] = word;
            order[at] = row;
        }
    }
}
