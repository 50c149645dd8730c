package dev.skep.vector.key;

import dev.skep.vector.BytesVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.Rows;
import dev.skep.vector.key.SortKeys.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A stable radix sort of rows, a word of their keys at a time. Only rows that tie so far have their next word read. */
public final class KeySort {
    private static final int INSERTION_SORT_ROWS = 24;
    private static final int MIN_PARALLEL_ROWS = 1 << 16;
    private static final int TASKS = 64;

    /** Runs a task for each number below a count, on any threads. */
    public interface Threads {
        void parallel(int count, IntConsumer task);
    }

    /** Rows that have their words loaded, and agree in all before those. */
    private record Range(int from, int to, int part, int depth) {}

    private final List<SortWords> parts;
    private final int[] order;
    private final long[] words;
    private final int[] spareOrder;
    private final long[] spareWords;

    /** While the rows are being cut up for threads: those, and the ranges that are small enough for one. */
    private @Nullable Threads threads;

    private final List<Range> deferred = new ArrayList<>();

    private KeySort(List<SortWords> parts, int[] order, @Nullable Threads threads) {
        int size = order.length;
        this.parts = parts;
        this.threads = threads;
        this.order = order;
        words = new long[size];
        spareOrder = new int[size];
        spareWords = new long[size];
    }

    /** The rows in ascending order of their bytes. */
    public static int[] order(BytesVector keys) {
        return order(new FlatVector[] {keys}, List.of(Direction.ASCENDING), keys.size(), null);
    }

    /** The rows in the order that {@link SortKeys} gives them. */
    public static int[] order(FlatVector[] columns, List<Direction> directions, int size, @Nullable Threads threads) {
        return reorder(Rows.range(0, size), columns, directions, threads);
    }

    /** Sorts a list of all rows in its place. Ties keep the order that they have in it. */
    public static int[] reorder(
            int[] rows, FlatVector[] columns, List<Direction> directions, @Nullable Threads threads) {
        int size = rows.length;
        KeySort sort =
                new KeySort(SortWords.of(columns, directions, size), rows, size < MIN_PARALLEL_ROWS ? null : threads);
        sort.sortFrom(0, size, 0, 0);
        if (threads != null && !sort.deferred.isEmpty()) {
            sort.threads = null;
            int step = Math.ceilDiv(sort.deferred.size(), 16 * TASKS);
            threads.parallel(Math.ceilDiv(sort.deferred.size(), step), task -> {
                for (Range range :
                        sort.deferred.subList(task * step, Math.min((task + 1) * step, sort.deferred.size()))) {
                    sort.sortWords(range.from, range.to, range.part, range.depth);
                }
            });
        }
        return sort.order;
    }

    /** Sorts rows whose keys agree before a word. */
    private void sortFrom(int from, int to, int firstPart, int firstDepth) {
        for (int part = firstPart, depth = firstDepth; part < parts.size() && to - from > 1; ) {
            load(parts.get(part), from, to, depth);
            if (differing(from, to) != 0) {
                sortWords(from, to, part, depth);
                return;
            }
            depth = parts.get(part).goesOn(words[from]) ? depth + 1 : 0;
            part += depth == 0 ? 1 : 0;
        }
    }

    private void load(SortWords part, int from, int to, int depth) {
        if (threads == null || to - from < MIN_PARALLEL_ROWS) {
            part.load(order, from, to, depth, words);
            return;
        }
        int step = MIN_PARALLEL_ROWS / 4;
        threads.parallel(
                Math.ceilDiv(to - from, step),
                task -> part.load(
                        order, from + task * step, (int) Math.min(to, from + (task + 1L) * step), depth, words));
    }

    private long differing(int from, int to) {
        long differing = 0;
        for (int i = from; i < to; i++) {
            differing |= words[i] ^ words[from];
        }
        return differing;
    }

    private void sortWords(int from, int to, int part, int depth) {
        if (threads != null && to - from <= order.length / TASKS) {
            deferred.add(new Range(from, to, part, depth));
            return;
        }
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
        if (threads != null && to - from >= MIN_PARALLEL_ROWS) {
            return dealInParallel(from, to, bits, shift, threads);
        }
        int[] places = count(from, to, bits, shift);
        countsToPlaces(from, places);
        scatter(from, to, shift, places);
        takeBack(from, to);
        return places;
    }

    /** Each thread deals a share of the rows, into its own part of every bucket. */
    private int[] dealInParallel(int from, int to, int bits, int shift, Threads all) {
        int shares = Math.min(TASKS, (to - from) / (MIN_PARALLEL_ROWS / 2));
        IntUnaryOperator edge = share -> from + (int) ((long) (to - from) * share / shares);
        int[][] places = new int[shares][];
        all.parallel(shares, i -> places[i] = count(edge.applyAsInt(i), edge.applyAsInt(i + 1), bits, shift));
        countsToPlaces(from, places);
        all.parallel(shares, i -> scatter(edge.applyAsInt(i), edge.applyAsInt(i + 1), shift, places[i]));
        all.parallel(shares, i -> takeBack(edge.applyAsInt(i), edge.applyAsInt(i + 1)));
        return places[shares - 1];
    }

    private int[] count(int from, int to, int bits, int shift) {
        int[] counts = new int[1 << bits];
        for (int i = from; i < to; i++) {
            counts[(int) (words[i] >>> shift) & (counts.length - 1)]++;
        }
        return counts;
    }

    /** Lays the buckets end to end, each with a part for every share of the rows. */
    private static void countsToPlaces(int from, int[]... shares) {
        for (int bucket = 0, start = from; bucket < shares[0].length; bucket++) {
            for (int[] own : shares) {
                int count = own[bucket];
                own[bucket] = start;
                start += count;
            }
        }
    }

    /** Moves each row to the next place of its bucket, in the spare arrays. */
    private void scatter(int from, int to, int shift, int[] places) {
        for (int i = from; i < to; i++) {
            int at = places[(int) (words[i] >>> shift) & (places.length - 1)]++;
            spareWords[at] = words[i];
            spareOrder[at] = order[i];
        }
    }

    private void takeBack(int from, int to) {
        System.arraycopy(spareWords, from, words, from, to - from);
        System.arraycopy(spareOrder, from, order, from, to - from);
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
