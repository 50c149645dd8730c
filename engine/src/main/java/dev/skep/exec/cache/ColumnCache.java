package dev.skep.exec.cache;

import dev.skep.config.Settings;
import dev.skep.format.FileSchema;
import dev.skep.format.Split;
import dev.skep.storage.DataFile;
import dev.skep.vector.MemoryBudget;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.ToLongFunction;

/** The JVM's cached files. When memory runs short, indexes go first, and then the columns that were used longest ago. */
final class ColumnCache {
    static final ColumnCache JVM = new ColumnCache(MemoryBudget.JVM);

    /** To remember a file as scanned takes about 2 KB outside the budget, even after the file is gone. */
    private static final long BUDGET_BYTES_PER_FILE = 64 << 10;

    private static final int MIN_FILES = 1 << 10;
    private static final int MAX_FILES = 1 << 17;

    /** All that the values of a file depend on besides its bytes. */
    record Decoding(FileSchema schema, Settings settings, ZoneId zone) {}

    private record Key(DataFile file, Decoding decoding) {
        @Override
        public int hashCode() {
            return file.hashCode();
        }
    }

    private record Candidate(CachedFile file, int column) {}

    private final LinkedHashMap<Key, CachedFile> files = new LinkedHashMap<>(16, 0.75f, true);
    private final MemoryBudget budget;
    private final MemoryBudget.Reservation reservation;
    private long clock;

    private ColumnCache(MemoryBudget budget) {
        this.budget = budget;
        reservation = budget.reserve();
        budget.reclaimFrom(this::evict);
    }

    /** Notes a scan of some of a file's columns. */
    synchronized CachedFile scan(DataFile file, Decoding decoding, List<Integer> columns) {
        CachedFile cached = files.computeIfAbsent(
                new Key(file, decoding),
                _ -> new CachedFile(decoding.schema.columns().size()));
        cached.noteScan(columns, ++clock);
        if (files.size() > Math.clamp(budget.limit() / BUDGET_BYTES_PER_FILE, MIN_FILES, MAX_FILES)) {
            release(files.pollFirstEntry().getValue().clear());
        }
        return cached;
    }

    /** Whether columns of about this size can stay. Larger ones would push their own beginning out before their end is in. */
    boolean hasRoomFor(long bytes) {
        return bytes <= budget.limit() * 3 / 4;
    }

    synchronized void add(CachedFile file, Split split, int column, CachedColumn values) {
        if (budget.used() + values.bytes() > budget.limit()) {
            evict(values.bytes());
        }
        if (reservation.tryTakeSpare(values.bytes()) && !file.put(split, column, values)) {
            release(values.bytes());
        }
    }

    /** The column with an index, if it is in the cache and there is memory to spare. */
    PackedLongs index(CachedFile file, Split split, int column, PackedLongs plain) {
        if (!plain.equals(file.get(split, column)) || budget.used() + plain.indexBytes() > budget.limit() * 3 / 4) {
            return plain;
        }
        PackedLongs indexed = plain.indexed();
        long added = indexed.bytes() - plain.bytes();
        synchronized (this) {
            if (reservation.tryTakeSpare(added) && !file.replace(split, column, plain, indexed)) {
                release(added);
            }
        }
        return indexed;
    }

    private synchronized void evict(long bytes) {

        if (reservation.bytes() == 0) {
            return;
        }
        List<Candidate> held = new ArrayList<>();
        files.values().forEach(file -> file.heldColumns().forEach(column -> held.add(new Candidate(file, column))));
        held.sort(Comparator.comparingLong(candidate -> candidate.file.lastScan(candidate.column)));
        // More than is asked for, so that this search is rare.
        long wanted = bytes + budget.limit() / 16;
        long freed = free(held, wanted, candidate -> candidate.file.dropIndexes(candidate.column));
        freed += free(held, wanted - freed, candidate -> candidate.file.drop(candidate.column));
        release(freed);
    }

    /** Drops from one candidate after another until enough bytes are free, and returns their number. */
    private static long free(List<Candidate> candidates, long wanted, ToLongFunction<Candidate> dropping) {
        long freed = 0;
        for (int i = 0; i < candidates.size() && freed < wanted; i++) {
            freed += dropping.applyAsLong(candidates.get(i));
        }
        return freed;
    }

    private void release(long bytes) {
        var _ = reservation.tryResize(reservation.bytes() - bytes);
    }
}
