package dev.skep.optimize.scan;

import dev.skep.config.EngineSettings;
import dev.skep.config.Settings;
import dev.skep.error.SkepException;
import dev.skep.error.Warnings;
import dev.skep.format.FileScanner;
import dev.skep.format.FileSchema;
import dev.skep.format.FileSummary;
import dev.skep.format.Formats;
import dev.skep.format.ReadRequest;
import dev.skep.format.Split;
import dev.skep.format.SplitReader;
import dev.skep.function.FunctionContext;
import dev.skep.plan.FileScan;
import dev.skep.plan.ScanColumn;
import dev.skep.storage.DataFile;
import dev.skep.type.Type;
import dev.skep.vector.Batch;
import dev.skep.vector.ConstantVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.VectorBuilder;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A few thousand rows from places spread over a scan's files, which stand in for statistics. Columns are read when
 * they are first asked for, and recent samples are kept for as long as their files are unchanged.
 */
public final class RowSample {
    private static final int PLACES = 8;
    private static final int ROWS_AT_A_PLACE = 512;
    private static final long MIN_SPLIT_BYTES = 64 << 10;
    /** A longer split is not counted to its end, and its rows are taken to be of a usual size. */
    private static final int MAX_COUNTED_ROWS = 1 << 16;

    private static final double USUAL_BYTES_PER_VALUE = 4;
    private static final int KEPT_SAMPLES = 128;
    private static final Map<List<Place>, RowSample> RECENT = new LinkedHashMap<>(16, 0.75f, true);

    /** A point in a file, as a share of its length. */
    private record Place(
            FileSchema schema, List<@Nullable Object> partition, DataFile file, double share, ZoneId zone) {}

    /** The split at a place, and the number of rows taken from it. */
    private record Piece(Place place, Split split, int rows) {}

    private final List<Piece> pieces = new ArrayList<>();
    private final Map<Integer, FlatVector> columns = new HashMap<>();
    private double countedRows;
    private double countedBytes;

    private RowSample(List<Place> places) {
        Set<Split> seen = new HashSet<>();
        for (Place place : places) {
            try {
                FileScanner scanner = scanner(place, List.of());
                List<Split> splits = scanner.split(place.file, Math.max(MIN_SPLIT_BYTES, place.file.size() >> 12));
                if (!splits.isEmpty() && seen.add(splits.get((int) (place.share * splits.size())))) {
                    addPiece(place, scanner, splits.get((int) (place.share * splits.size())));
                }
            } catch (SkepException e) {
                // A file that cannot be read is the scan's to report, should it get that far.
            }
        }
    }

    static RowSample of(List<FileScan.Part> parts, FunctionContext context) {
        long total = parts.stream()
                .flatMap(part -> part.files().stream())
                .mapToLong(DataFile::size)
                .sum();
        List<Place> places = new ArrayList<>();
        long passed = 0;
        for (FileScan.Part part : parts) {
            for (DataFile file : part.files()) {
                for (long at = total * places.size() / PLACES;
                        places.size() < PLACES && at < passed + file.size();
                        at = total * places.size() / PLACES) {
                    places.add(new Place(
                            part.schema(), part.values(), file, (at - passed) / (double) file.size(), context.zone()));
                }
                passed += file.size();
            }
        }
        if (places.isEmpty()) {
            // Without a place, nothing tells one table's sample from another's.
            return new RowSample(places);
        }
        synchronized (RECENT) {
            RowSample known = RECENT.get(places);
            if (known != null) {
                return known;
            }
        }
        RowSample sample = new RowSample(places);
        synchronized (RECENT) {
            RECENT.put(places, sample);
            if (RECENT.size() > KEPT_SAMPLES) {
                RECENT.remove(RECENT.keySet().iterator().next());
            }
        }
        return sample;
    }

    private static FileScanner scanner(Place place, List<Integer> columns) {
        Settings settings = new Settings(Map.of(EngineSettings.BATCH_ROWS.key(), Integer.toString(ROWS_AT_A_PLACE)));
        return Formats.of(place.schema.format())
                .scan(new ReadRequest(place.schema, columns, Map.of(), settings, place.zone, new Warnings()));
    }

    private void addPiece(Place place, FileScanner scanner, Split split) {
        Optional<FileSummary> summary =
                Formats.of(place.schema.format()).summarize(place.file, place.schema, place.zone);
        int wanted = summary.isPresent() ? ROWS_AT_A_PLACE : MAX_COUNTED_ROWS;
        int rows = 0;
        try (SplitReader reader = scanner.reader()) {
            reader.open(split);
            for (Batch batch = reader.next(); batch != null; batch = rows < wanted ? reader.next() : null) {
                rows += batch.size();
            }
        }
        pieces.add(new Piece(place, split, Math.min(rows, ROWS_AT_A_PLACE)));
        long bytes = summary.isPresent() ? place.file.size() : split.end() - split.start();
        double usual = bytes
                / (USUAL_BYTES_PER_VALUE * Math.max(1, place.schema.columns().size()));
        countedRows +=
                summary.isPresent() ? (double) summary.get().rows() : rows < wanted ? rows : Math.max(rows, usual);
        countedBytes += (double) bytes;
    }

    double rowsPerByte() {
        return countedBytes == 0 ? 0 : countedRows / countedBytes;
    }

    public int size() {
        return pieces.stream().mapToInt(Piece::rows).sum();
    }

    /** A column's values; NULL for one that is neither in the files nor a partition's. */
    public synchronized FlatVector column(ScanColumn column) {
        // Tables without files all share one sample, so it must keep no column of theirs.
        if (column.origin() == ScanColumn.Origin.DATA && !pieces.isEmpty()) {
            return columns.computeIfAbsent(
                    column.index(), index -> read(index, column.column().type()));
        }
        VectorBuilder values = VectorBuilder.of(column.column().type(), size());
        for (Piece piece : pieces) {
            Object value =
                    column.origin() == ScanColumn.Origin.PARTITION ? piece.place.partition.get(column.index()) : null;
            values.addAll(ConstantVector.of(column.column().type(), value, piece.rows));
        }
        return values.build();
    }

    private FlatVector read(int index, Type type) {
        VectorBuilder values = VectorBuilder.of(type, size());
        int end = 0;
        for (Piece piece : pieces) {
            end += piece.rows;
            try (SplitReader reader = scanner(piece.place, List.of(index)).reader()) {
                reader.open(piece.split);
                for (Batch batch = reader.next(); batch != null; batch = values.size() < end ? reader.next() : null) {
                    values.addAll(batch.slice(0, Math.min(batch.size(), end - values.size()))
                            .column(0));
                }
            } catch (SkepException e) {
                values.addAll(ConstantVector.of(type, null, end - values.size()));
            }
        }
        return values.build();
    }
}
