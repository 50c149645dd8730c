package dev.skep.exec.cache;

import dev.skep.format.Split;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the cache has of one file: how often each column was scanned, and its values split by split. */
final class CachedFile {
    /** Stands for the rows themselves, which a scan of no columns counts. */
    private final int rowsColumn;

    private final int[] scans;
    private final long[] lastScans;
    private final Map<Integer, Map<Split, CachedColumn>> columns = new HashMap<>();
    private final Map<Split, Integer> rows = new HashMap<>();
    /** The columns of each split that had something to warn of, and so must be read to warn again. */
    private final Map<Split, Set<Integer>> untidy = new HashMap<>();

    private @Nullable List<Split> splits;
    private boolean forgotten;

    CachedFile(int width) {
        rowsColumn = width;
        scans = new int[width + 1];
        lastScans = new long[width];
    }

    synchronized void noteScan(List<Integer> scanned, long time) {
        scans[rowsColumn]++;
        for (int column : scanned) {
            scans[column]++;
            lastScans[column] = time;
        }
    }

    /** Whether all these columns were scanned before the scan that was just noted. */
    synchronized boolean isRepeated(List<Integer> scanned) {
        return scans[rowsColumn] > 1 && scanned.stream().allMatch(column -> scans[column] > 1);
    }

    synchronized List<Split> splits(Supplier<List<Split>> cut) {
        if (splits == null) {
            splits = cut.get();
        }
        return splits;
    }

    synchronized @Nullable CachedColumn get(Split split, int column) {
        return columns.getOrDefault(column, Map.of()).get(split);
    }

    /** Answers whether it kept the values. */
    synchronized boolean put(Split split, int column, CachedColumn values) {
        return !forgotten
                && columns.computeIfAbsent(column, _ -> new HashMap<>()).putIfAbsent(split, values) == null;
    }

    /** Answers whether it still had the old values, and so has the new ones. */
    synchronized boolean replace(Split split, int column, CachedColumn old, CachedColumn values) {
        Map<Split, CachedColumn> held = columns.get(column);
        return held != null && held.replace(split, old, values);
    }

    /** The number of a split's rows, or -1. */
    synchronized int rows(Split split) {
        return rows.getOrDefault(split, -1);
    }

    synchronized void rows(Split split, int count) {
        rows.put(split, count);
    }

    synchronized boolean isUntidy(Split split, List<Integer> wanted) {
        Set<Integer> known = untidy.get(split);
        return known != null && (known.isEmpty() || !Collections.disjoint(known, wanted));
    }

    synchronized void markUntidy(Split split, List<Integer> read) {
        untidy.computeIfAbsent(split, _ -> new HashSet<>()).addAll(read);
    }

    synchronized List<Integer> heldColumns() {
        return List.copyOf(columns.keySet());
    }

    synchronized long lastScan(int column) {
        return lastScans[column];
    }

    /** Gives the bytes freed. The column must be scanned twice more to come back. */
    synchronized long drop(int column) {
        scans[column] = 0;
        Map<Split, CachedColumn> dropped = columns.remove(column);
        return dropped == null
                ? 0
                : dropped.values().stream().mapToLong(CachedColumn::bytes).sum();
    }

    /** Gives the bytes freed. */
    synchronized long dropIndexes(int column) {
        long freed = 0;
        for (Map.Entry<Split, CachedColumn> held :
                columns.getOrDefault(column, Map.of()).entrySet()) {
            if (held.getValue() instanceof PackedLongs longs && longs.isIndexed()) {
                held.setValue(longs.plain());
                freed += longs.bytes() - held.getValue().bytes();
            }
        }
        return freed;
    }

    synchronized long clear() {
        forgotten = true;
        return heldColumns().stream().mapToLong(this::drop).sum();
    }
}
