package dev.skep.optimize.scan;

import dev.skep.catalog.Catalog;
import dev.skep.catalog.Listing;
import dev.skep.catalog.Snapshot;
import dev.skep.catalog.Table;
import dev.skep.config.EngineSettings;
import dev.skep.function.FunctionContext;
import dev.skep.plan.FileScan;
import dev.skep.stats.ColumnStatistics;
import dev.skep.stats.FileStatistics;
import dev.skep.stats.Sketches;
import dev.skep.storage.DataFile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The statistics of the files that one scan reads, each loaded when it is first asked for. */
public final class ScannedFiles {
    /**
     * The size of the files' rows, before any filter.
     *
     * @param exact whether it comes from the statistics of every file, and is not an estimate
     */
    public record Size(long rows, long dataBytes, boolean exact) {}

    private final Catalog catalog;
    private final @Nullable Table table;
    private final List<Listing> listings;
    private final List<FileScan.Part> parts;
    private final FunctionContext context;
    private final Map<Integer, Optional<ColumnStatistics>> columns = new HashMap<>();
    private @Nullable Size size;
    private @Nullable List<Sketches> sketches;
    private @Nullable RowSample sample;

    ScannedFiles(
            Catalog catalog,
            @Nullable Table table,
            List<Listing> listings,
            List<FileScan.Part> parts,
            FunctionContext context) {
        this.catalog = catalog;
        this.table = table;
        this.listings = listings;
        this.parts = parts;
        this.context = context;
    }

    /** Null for files that belong to no table. */
    public @Nullable Table table() {
        return table;
    }

    /** One for each part of the scan, if there is a table. */
    public List<Listing> listings() {
        return listings;
    }

    public RowSample sample() {
        if (sample == null) {
            sample = RowSample.of(parts, context);
        }
        return sample;
    }

    public Size size() {
        if (size == null) {
            size = measure();
        }
        return size;
    }

    private Size measure() {
        long rows = 0;
        long dataBytes = 0;
        long unknownBytes = 0;
        try (Snapshot snapshot = table == null ? null : catalog.snapshot()) {
            for (int i = 0; i < parts.size(); i++) {
                Map<DataFile, byte[]> figures =
                        snapshot == null || table == null ? Map.of() : snapshot.figures(table, listings.get(i));
                for (DataFile file : parts.get(i).files()) {
                    byte[] stored = figures.get(file);
                    FileStatistics known = stored == null ? null : FileStatistics.fromBytes(stored);
                    rows += known == null ? 0 : known.rows();
                    dataBytes += known == null || known.rawSize() < 0 ? file.size() : known.rawSize();
                    unknownBytes += known == null ? file.size() : 0;
                }
            }
        }
        return unknownBytes == 0
                ? new Size(rows, dataBytes, true)
                : new Size(rows + Math.round(unknownBytes * sample().rowsPerByte()), dataBytes, false);
    }

    /** The statistics of the table's column at a position, if every partition has them. */
    public Optional<ColumnStatistics> column(int index) {
        Table owner = table;
        if (owner == null || !context.settings().get(EngineSettings.COLUMN_STATISTICS)) {
            return Optional.empty();
        }
        return columns.computeIfAbsent(index, _ -> {
            Optional<ColumnStatistics> merged = Optional.empty();
            for (Sketches partition : sketches(owner)) {
                Optional<ColumnStatistics> own = partition.get(owner.columns().get(index));
                if (own.isEmpty()) {
                    return own;
                }
                merged = merged.isEmpty() ? own : merged.map(sum -> sum.merge(own.get()));
            }
            return merged;
        });
    }

    /** Whether every partition has statistics of some column. */
    public boolean hasColumnStatistics() {
        Table owner = table;
        return owner != null
                && context.settings().get(EngineSettings.COLUMN_STATISTICS)
                && sketches(owner).stream()
                        .allMatch(known -> owner.columns().stream().anyMatch(known::has));
    }

    private List<Sketches> sketches(Table owner) {
        if (sketches == null) {
            try (Snapshot snapshot = catalog.snapshot()) {
                sketches = listings.stream()
                        .filter(listing -> !listing.files().isEmpty())
                        .map(listing -> Sketches.fromBytes(
                                snapshot.sketches(owner, listing.partition().name())
                                        .orElse(null)))
                        .toList();
            }
        }
        return sketches;
    }
}
