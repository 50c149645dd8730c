package dev.skep.format.columnar;

import static java.util.Objects.requireNonNull;

import dev.skep.config.EngineSettings;
import dev.skep.format.ReadRequest;
import dev.skep.format.Split;
import dev.skep.format.SplitReader;
import dev.skep.format.columnar.ColumnarFile.ColumnReader;
import dev.skep.format.columnar.ColumnarFile.Group;
import dev.skep.format.columnar.ColumnarFile.GroupReader;
import dev.skep.storage.DataFile;
import dev.skep.storage.InputFile;
import dev.skep.storage.remote.ByteRange;
import dev.skep.vector.Batch;
import dev.skep.vector.DictionaryVector;
import dev.skep.vector.ValueTest;
import dev.skep.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walks the rows of splits in lazy batches. Nothing of a column is read, or decompressed, until a batch needs it. */
final class LazyReader implements SplitReader {
    /** Batches have fewer rows where those are so large that they would take more of the file than this. */
    private static final long BATCH_BYTES = 4 << 20;

    /** Below one row in so many, rows are decoded one by one. */
    private static final int SPARSE = 6;

    private final ColumnarFormat format;
    private final ColumnarScanner scanner;
    private final ReadRequest request;
    private final int batchRows;
    private final BufferPool buffers = new BufferPool();
    private final Picker[] pickers;
    private @Nullable OpenFile file;
    private @Nullable Cursor cursor;
    private long splitStart;
    private long splitEnd;
    private int nextGroup;
    private long nextOffset;

    private record OpenFile(InputFile input, ColumnarFile footer) {}

    LazyReader(ColumnarFormat format, ColumnarScanner scanner, ReadRequest request) {
        this.format = format;
        this.scanner = scanner;
        this.request = request;
        this.batchRows = EngineSettings.batchRows(request.settings());
        this.pickers = new Picker[request.columns().size()];
        Arrays.setAll(pickers, _ -> new Picker());
    }

    @Override
    public void open(Split split) {
        if (file == null || !file.input().file().equals(split.file())) {
            close();
            ColumnarFile footer = format.reading(split.file(), () -> scanner.bind(split.file()));
            file = new OpenFile(InputFile.open(split.file()), footer);
        }
        if (cursor != null) {
            cursor.end = cursor.row;
        }
        splitStart = split.start();
        splitEnd = split.end();
        nextGroup = 0;
        nextOffset = 0;
    }

    @Override
    public @Nullable Batch next() {
        OpenFile open = requireNonNull(file);
        try {
            do {
                Batch batch = cursor == null ? null : cursor.next();
                if (batch != null) {
                    return batch;
                }
            } while (enterNextGroup(open));
            return null;
        } catch (RuntimeException e) {
            throw format.blame(open.input().file(), e);
        }
    }

    private boolean enterNextGroup(OpenFile open) {
        List<Group> groups = open.footer().groups();
        while (nextGroup < groups.size() && nextOffset < splitEnd) {
            int index = nextGroup++;
            Group group = groups.get(index);
            long from = ColumnarScanner.rowAt(group, splitStart - nextOffset);
            long to = ColumnarScanner.rowAt(group, splitEnd - nextOffset);
            nextOffset += group.bytes();
            if (from < to && scanner.mayPass(open.footer(), index)) {
                // A later part of the same group goes on with the dictionaries and pages that are loaded.
                if (cursor == null || cursor.group != index || cursor.row > from) {
                    cursor = new Cursor(open, index);
                }
                cursor.row = from;
                cursor.end = to;
                return true;
            }
        }
        return false;
    }

    @Override
    public void close() {
        cursor = null;
        if (file != null) {
            file.input().close();
            file = null;
        }
    }

    /** The position in one group, and the loader of the batch that ends there. */
    private final class Cursor implements Batch.Loader {
        private final DataFile source;
        private final int group;
        private final int step;
        private final GroupReader reader;
        private final Gaps gaps = new Gaps();
        private final @Nullable ColumnReader[] columns;
        private final @Nullable Vector[] loaded;
        private final boolean[] picked;
        private final EntryTests entryTests;
        private long row;
        private long end;
        private int size;

        Cursor(OpenFile open, int group) {
            buffers.recycle();
            this.source = open.input().file();
            this.group = group;
            Group extent = open.footer().groups().get(group);
            this.step = Math.clamp(BATCH_BYTES / Math.max(1, extent.bytes() / extent.rows()), 1, batchRows);
            this.reader = open.footer().open(group, open.input(), buffers);
            this.columns = new ColumnReader[request.columns().size()];
            this.loaded = new Vector[columns.length];
            this.picked = new boolean[columns.length];
            this.entryTests = new EntryTests(extent.rows());
            request.domains().forEach((column, domain) -> reader.exclude(column, domain, gaps));
            if (source.isRemote() && gaps.skip(0) < extent.rows()) {
                List<ByteRange> ranges = new ArrayList<>();
                request.columns().forEach(column -> reader.locate(column, ranges));
                open.input().expect(ranges);
            }
        }

        @Nullable
        Batch next() {
            long first = gaps.skip(row);
            if (first >= end) {
                return null;
            }
            // Ending at the multiples of the batch size keeps batches from straddling pages that do the same.
            size = (int) Math.min(step - first % step, Math.min(end, gaps.next(first)) - first);
            row = first + size;
            Arrays.fill(loaded, null);
            Arrays.fill(picked, false);
            return Batch.lazy(size, columns.length, this);
        }

        @Override
        public Vector load(int column, int @Nullable [] rows, int count) {
            try {
                // What was picked before may still be in use.
                Picker picker = picked[column] ? new Picker() : pickers[column];
                picked[column] = true;
                Vector few = loaded[column] == null && rows != null && count < size / SPARSE
                        ? decoder(column).peek(row - size, size, rows, count)
                        : null;
                return few != null ? picker.pick(few, null, count) : picker.pick(whole(column), rows, count);
            } catch (RuntimeException e) {
                throw format.blame(source, e);
            }
        }

        @Override
        public long @Nullable [] test(int column, ValueTest test, int left) {
            try {
                return left >= size / 2 && whole(column) instanceof DictionaryVector encoded
                        ? entryTests.passing(column, test, encoded)
                        : null;
            } catch (RuntimeException e) {
                throw format.blame(source, e);
            }
        }

        private Vector whole(int column) {
            Vector values = loaded[column];
            if (values == null) {
                values = decoder(column).read(row - size, size);
                loaded[column] = values;
            }
            return values;
        }

        private ColumnReader decoder(int column) {
            ColumnReader decoder = columns[column];
            if (decoder == null) {
                decoder = reader.column(request.columns().get(column));
                columns[column] = decoder;
            }
            return decoder;
        }
    }
}
