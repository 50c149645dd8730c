package dev.skep.vector.key;

import dev.skep.vector.FlatVector;
import dev.skep.vector.Rows;
import dev.skep.vector.key.SortKeys.Direction;
import java.util.List;

/** A stable radix sort of rows, a word of their keys at a time. Only rows that tie so far have their next word read. */
public final class KeySort {
    private static final int INSERTION_SORT_ROWS = 24;

    private final List<SortWords> parts;
    private final int[] order;
    private final long[] words;
    private final int[] spareOrder;
    private final long[] spareWords;

    private KeySort(List<SortWords> parts, int size) {
        this.parts = parts;
        order = Rows.range(0, size);
        words = new long[size];
        spareOrder = new int[size];
        spareWords = new long[size];
    }

    /** The rows in the order that {@link SortKeys} gives them. */
    public static int[] order(FlatVector[] columns, List<Direction> directions, int size) {
        KeySort sort = new KeySort(SortWords.of(columns, directions, size), size);
        sort.sortFrom(0, size, 0, 0);
        return sort.order;
    }

    /** Sorts rows whose keys agree before a word. */
    private void sortFrom(int from, int to, int firstPart, int firstDepth) {
        for (int part = firstPart, depth = firstDepth; part < parts.size() && to - from > 1; ) {
            parts.get(part).load(order, from, to, depth, words);
            if (differing(from, to) != 0) {
                sortWords(from, to, part, depth);
                return;
            }
            depth = parts.get(part).goesOn(words[from]) ? depth + 1 : 0;
            part += depth == 0 ? 1 : 0;
        }
    }

    private long differing(int from, int to) {
        long differing = 0;
        for (int i = from; i < to; i++) {
            differing |= words[i] ^ words[from];
        }
        return differing;
    }

    private void sortWords(int from, int to, int part, int depth) {

        long differing = differing(from, to);
        if (differing != 0 && to - from > INSERTION_SORT_ROWS) {
            int start = from;
            for (int end : deal(from, to, differing)) {
                if (end - start > 1) {
                    sortWords(start, end, part, depth);
                }
                start = end;
            }
            return;
        }
        if (differing != 0) {
            insertionSort(from, to);
        }
        if (part < parts.size() - 1 || parts.get(part) instanceof SortWords.Strings) {
            sortTies(from, to, part, depth);
        }
    }

    private void sortTies(int from, int to, int part, int depth) {
        for (int start = from, end; start < to; start = end) {
            end = start + 1;
            while (end < to && words[end] == words[start]) {
                end++;
            }
            if (end - start > 1) {
                boolean goesOn = parts.get(part).goesOn(words[start]);
                sortFrom(start, end, goesOn ? part : part + 1, goesOn ? depth + 1 : 0);
            }
        }
    }

    /** Deals the rows by the highest bits in which their words differ, and gives the end of each bucket. */
    private int[] deal(int from, int to, long differing) {
        int bits = Math.min(11, 30 - Integer.numberOfLeadingZeros(to - from));
        int shift = Math.max(0, 64 - Long.numberOfLeadingZeros(differing) - bits);
        int[] places = new int[1 << bits];
        for (int i = from; i < to; i++) {
            places[(int) (words[i] >>> shift) & (places.length - 1)]++;
        }
        for (int bucket = 0, start = from; bucket < places.length; bucket++) {
            int count = places[bucket];
            places[bucket] = start;
            start += count;
        }
        for (int i = from; i < to; i++) {
            int at = places[(int) (words[i] >>> shift) & (places.length - 1)]++;
            spareWords[at] = words[i];
            spareOrder[at] = order[i];
        }
        System.arraycopy(spareWords, from, words, from, to - from);
        System.arraycopy(spareOrder, from, order, from, to - from);
        return places;
    }

    private void insertionSort(int from, int to) {
        for (int i = from + 1; i < to; i++) {
            long word = words[i];
            int row = order[i];
            int at = i;
            for (; at > from && Long.compareUnsigned(words[at - 1], word) > 0; at--) {
                words[at] = words[at - 1];
                order[at] = order[at - 1];
            }
            words[at] = word;
            order[at] = row;
        }
    }
}
