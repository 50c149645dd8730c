package dev.skep.exec.cache;

import static java.util.Objects.requireNonNull;

import dev.skep.config.ColumnarSettings;
import dev.skep.config.EngineSettings;
import dev.skep.config.FormatSettings;
import dev.skep.config.FunctionSettings;
import dev.skep.error.Warnings;
import dev.skep.filter.Domain;
import dev.skep.format.FileFormat;
import dev.skep.format.FileScanner;
import dev.skep.format.ReadRequest;
import dev.skep.format.Split;
import dev.skep.format.SplitReader;
import dev.skep.storage.DataFile;
import dev.skep.type.Type;
import dev.skep.vector.Batch;
import dev.skep.vector.BatchBuilder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads files through the cache. A column enters it on its second scan. */
public final class CachingScanner implements FileScanner {
    /** A file that cannot be cut smaller than this is not kept, as a split is decoded in one piece. */
    private static final long MAX_SPLIT_BYTES = 64 << 20;
    /** Within this time of a change, a file can change again and keep its time stamp. */
    private static final long SETTLING_MILLIS = 20;

    private static final long COARSE_SETTLING_MILLIS = 2000;

    private final FileFormat format;
    private final ReadRequest request;
    private final FileScanner direct;
    private final ColumnCache.Decoding decoding;
    private final Map<DataFile, CachedFile> repeated = new ConcurrentHashMap<>();

    private CachingScanner(FileFormat format, ReadRequest request) {
        this.format = format;
        this.request = request;
        direct = format.scan(request);
        decoding = new ColumnCache.Decoding(
                request.schema(),
                request.settings().only(FormatSettings.class, ColumnarSettings.class, FunctionSettings.class),
                request.zone());
    }

    /** The format's own scanner if the cache is off, or too small for the request's columns of that many bytes of files. */
    public static FileScanner of(FileFormat format, ReadRequest request, long fileBytes) {
        long wanted = fileBytes
                / Math.max(1, request.schema().columns().size())
                * request.columns().size();
        // Cached values do not tell what was cut off them.
        return request.settings().get(EngineSettings.CACHE)
                        && !request.warnings().watchesLosses()
                        && ColumnCache.JVM.hasRoomFor(wanted)
                ? new CachingScanner(format, request)
                : format.scan(request);
    }

    @Override
    public List<Split> split(DataFile file, long targetBytes) {
        CachedFile cached = ColumnCache.JVM.scan(file, decoding, request.columns());
        if (!cached.isRepeated(request.columns()) || !hasSettled(file)) {
            return direct.split(file, targetBytes);
        }
        repeated.put(file, cached);
        return cached.splits(
                () -> format.scan(wholeColumns(List.of(), new Warnings())).split(file, targetBytes));
    }

    private static boolean hasSettled(DataFile file) {
        long age = System.currentTimeMillis() - file.modifiedNanos() / 1_000_000;
        return age > (file.modifiedNanos() % 1_000_000_000 == 0 ? COARSE_SETTLING_MILLIS : SETTLING_MILLIS);
    }

    private ReadRequest wholeColumns(List<Integer> columns, Warnings warnings) {
        return new ReadRequest(request.schema(), columns, Map.of(), request.settings(), request.zone(), warnings);
    }

    @Override
    public SplitReader reader() {
        return new Reader();
    }

    private final class Reader implements SplitReader {
        private final CachedSplit fromCache = new CachedSplit(EngineSettings.batchRows(request.settings()));
        private @Nullable SplitReader fromFile;
        private boolean isCached;

        @Override
        public void open(Split split) {
            CachedFile file = repeated.get(split.file());
            CachedColumn[] columns =
                    file == null || split.end() - split.start() > MAX_SPLIT_BYTES ? null : columnsOf(file, split);
            isCached = columns != null;
            if (file != null && columns != null) {
                fromCache.open(
                        columns,
                        mayPass(columns) ? file.rows(split) : 0,
                        (column, plain) -> ColumnCache.JVM.index(
                                file, split, request.columns().get(column), plain));
            } else {
                fromFile = fromFile == null ? direct.reader() : fromFile;
                fromFile.open(split);
            }
        }

        private boolean mayPass(CachedColumn[] all) {
            for (int i = 0; i < all.length; i++) {
                Domain domain = request.domains().get(request.columns().get(i));
                if (domain != null && !all[i].overlaps(domain)) {
                    return false;
                }
            }
            return true;
        }

        @Override
        public @Nullable Batch next() {
            return isCached ? fromCache.next() : requireNonNull(fromFile).next();
        }

        @Override
        public void close() {
            if (fromFile != null) {
                fromFile.close();
            }
        }
    }

    /** A split's columns, of which the missing ones are decoded now; null if that gives warnings. */
    private CachedColumn @Nullable [] columnsOf(CachedFile file, Split split) {
        Map<Integer, CachedColumn> found = new HashMap<>();
        List<Integer> missing = new ArrayList<>();
        for (int column : request.columns()) {
            CachedColumn values = file.get(split, column);
            if (values == null) {
                missing.add(column);
            } else {
                found.put(column, values);
            }
        }
        if ((!missing.isEmpty() || file.rows(split) < 0)
                && (file.isUntidy(split, missing) || !decode(file, split, missing, found))) {
            return null;
        }
        return request.columns().stream().map(found::get).toArray(CachedColumn[]::new);
    }

    private boolean decode(CachedFile file, Split split, List<Integer> columns, Map<Integer, CachedColumn> into) {
        List<Type> types = columns.stream()
                .map(column -> request.schema().columns().get(column).type())
                .toList();
        BatchBuilder rows = new BatchBuilder(types, 0);
        Warnings warnings = Warnings.unshown();
        try (SplitReader reader = format.scan(wholeColumns(columns, warnings)).reader()) {
            reader.open(split);
            for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
                rows.add(batch);
            }
        }
        if (!warnings.isEmpty()) {
            file.markUntidy(split, columns);
            return false;
        }
        file.rows(split, rows.size());
        Batch all = rows.build();
        for (int i = 0; i < columns.size(); i++) {
            CachedColumn values = CachedColumn.of(types.get(i), all.column(i).flat());
            into.put(columns.get(i), values);
            ColumnCache.JVM.add(file, split, columns.get(i), values);
        }
        return true;
    }
}
