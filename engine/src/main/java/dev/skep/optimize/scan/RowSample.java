package dev.skep.optimize.scan;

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
import dev.skep.storage.RecentlyUsed;
import dev.skep.type.Type;
import dev.skep.vector.Batch;
import dev.skep.vector.ConstantVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.VectorBuilder;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A few thousand rows from places spread over a scan's files, which stand in for statistics. Columns are read when
 * they are first asked for, and recent samples are kept for as long as their files are unchanged.
 */
public final class RowSample {
    public static final int ROWS_AT_A_PLACE = 512;

    private static final int PLACES = 8;
    private static final long MIN_SPLIT_BYTES = 128 << 10;
    /** A split of a format without footers is counted this far, and its further rows are taken to be of a usual size. */
    private static final int MAX_COUNTED_ROWS = 1 << 16;

    private static final double USUAL_BYTES_PER_VALUE = 4;
    private static final int KEPT_SAMPLES = 128;
    private static final int KEPT_FINDINGS = 256;
    private static final RecentlyUsed<List<Source>, RowSample> RECENT = new RecentlyUsed<>(KEPT_SAMPLES);

    /** A file, and the places in it as shares of its length. */
    private record Source(
            FileSchema schema, List<@Nullable Object> partition, DataFile file, List<Double> places, ZoneId zone) {}

    /** The rows that are taken from a split. */
    private record Piece(Source source, Split split, BitSet rows) {}

    private final List<Piece> pieces = new ArrayList<>();
    private final Map<Integer, FlatVector> columns = new HashMap<>();
    private final RecentlyUsed<Object, Double> findings = new RecentlyUsed<>(KEPT_FINDINGS);
    private int size;
    private double countedRows;
    private double countedBytes;

    private RowSample(List<Source> sources) {
        for (Source source : sources) {
            try {
                add(source);
            } catch (SkepException e) {
                // A file that cannot be read is the scan's to report, should it get that far.
            }
        }
    }

    static RowSample of(List<FileScan.Part> parts, FunctionContext context) {
        List<Source> sources = sources(parts, context.zone());
        if (sources.isEmpty()) {
            // Without a file, nothing tells one table's sample from another's.
            return new RowSample(sources);
        }
        return RECENT.get(sources, () -> new RowSample(sources));
    }

    /** The places lie evenly from the first byte of the first file to the last byte of the last. */
    private static List<Source> sources(List<FileScan.Part> parts, ZoneId zone) {
        long last = parts.stream()
                        .flatMap(part -> part.files().stream())
                        .mapToLong(DataFile::size)
                        .sum()
                - 1;
        List<Source> sources = new ArrayList<>();
        long passed = 0;
        int place = 0;
        for (FileScan.Part part : parts) {
            for (DataFile file : part.files()) {
                List<Double> places = new ArrayList<>();
                for (; place < PLACES && last >= 0 && last * place / (PLACES - 1) < passed + file.size(); place++) {
                    long at = last * place / (PLACES - 1) - passed;
                    places.add(at / (double) file.size());
                }
                if (!places.isEmpty()) {
                    sources.add(new Source(part.schema(), part.values(), file, places, zone));
                }
                passed += file.size();
            }
        }
        return sources;
    }

    private static FileScanner scanner(Source source, List<Integer> columns) {
        return Formats.of(source.schema.format())
                .scan(new ReadRequest(
                        source.schema, columns, Map.of(), Settings.DEFAULTS, source.zone, new Warnings()));
    }

    private void add(Source source) {
        FileScanner scanner = scanner(source, List.of());
        List<Split> splits = scanner.split(source.file, Math.max(MIN_SPLIT_BYTES, source.file.size() >> 12));
        Optional<FileSummary> footer =
                Formats.of(source.schema.format()).summarize(source.file, source.schema, source.zone);
        if (footer.isPresent()) {
            countedRows += (double) footer.get().rows();
            countedBytes += (double) source.file.size();
        }
        Map<Integer, List<Double>> placesOfSplit = new TreeMap<>();
        for (double place : splits.isEmpty() ? List.<Double>of() : source.places) {
            double at = place * splits.size();
            placesOfSplit.computeIfAbsent((int) at, _ -> new ArrayList<>()).add(at % 1);
        }
        placesOfSplit.forEach((number, places) -> {
            Split split = splits.get(number);
            int rows = count(scanner, split, footer.isPresent() ? 4 * MAX_COUNTED_ROWS : MAX_COUNTED_ROWS);
            BitSet taken = new BitSet();
            for (double place : places) {
                int first = (int) (place * Math.max(0, rows - ROWS_AT_A_PLACE + 1));
                taken.set(first, Math.min(rows, first + ROWS_AT_A_PLACE));
            }
            pieces.add(new Piece(source, split, taken));
            size += taken.cardinality();
            if (footer.isEmpty()) {
                double bytes = (double) (split.end() - split.start());
                double usual = bytes
                        / (USUAL_BYTES_PER_VALUE
                                * Math.max(1, source.schema.columns().size()));
                countedRows += rows < MAX_COUNTED_ROWS ? rows : Math.max(rows, usual);
                countedBytes += bytes;
            }
        });
    }

    private static int count(FileScanner scanner, Split split, int enough) {
        int rows = 0;
        try (SplitReader reader = scanner.reader()) {
            reader.open(split);
            for (Batch batch = reader.next(); batch != null; batch = rows < enough ? reader.next() : null) {
                rows += batch.size();
            }
        }
        return rows;
    }

    double rowsPerByte() {
        return countedBytes == 0 ? 0 : countedRows / countedBytes;
    }

    public int size() {
        return size;
    }

    /**
     * What an estimate works out from the sample, kept for the statements that follow. The question must name columns by
     * their place in the table, as their ids change.
     */
    public double finding(Object question, Supplier<Double> answer) {
        return findings.get(question, answer);
    }

    /** A column's values; NULL for one that is neither in the files nor a partition's. */
    public synchronized FlatVector column(ScanColumn column) {
        if (column.origin() == ScanColumn.Origin.DATA) {
            return columns.computeIfAbsent(
                    column.index(), index -> read(index, column.column().type()));
        }
        VectorBuilder values = VectorBuilder.of(column.column().type(), size());
        for (Piece piece : pieces) {
            Object value =
                    column.origin() == ScanColumn.Origin.PARTITION ? piece.source.partition.get(column.index()) : null;
            values.addAll(ConstantVector.of(column.column().type(), value, piece.rows.cardinality()));
        }
        return values.build();
    }

    private FlatVector read(int index, Type type) {
        VectorBuilder values = VectorBuilder.of(type, size());
        for (Piece piece : pieces) {
            int end = values.size() + piece.rows.cardinality();
            try (SplitReader reader = scanner(piece.source, List.of(index)).reader()) {
                reader.open(piece.split);
                int first = 0;
                for (Batch batch = reader.next(); batch != null; batch = values.size() < end ? reader.next() : null) {
                    int[] rows =
                            piece.rows.get(first, first + batch.size()).stream().toArray();
                    if (rows.length > 0) {
                        values.addAll(batch.column(0, rows, rows.length));
                    }
                    first += batch.size();
                }
            } catch (SkepException e) {
                values.addAll(ConstantVector.of(type, null, end - values.size()));
            }
        }
        return values.build();
    }
}
