package dev.skep.format.delimited;

import dev.skep.format.ReadRequest;
import dev.skep.format.row.LineDecoder;
import dev.skep.format.row.Misreads;
import dev.skep.format.row.Remedies;
import dev.skep.format.row.Separators;
import dev.skep.vector.Batch;
import dev.skep.vector.Bytes;
import dev.skep.vector.BytesVector;
import dev.skep.vector.Vector;
import org.jspecify.annotations.Nullable;

/**
 * Finds the fields of a block of records in one pass, and parses a column when it is asked for. Field {@code c} of record
 * {@code r} lies between {@code bounds[r * stride + c]} and the next bound, less the delimiter that it starts after.
 */
final class DelimitedDecoder implements LineDecoder, Batch.Loader {
    private final Dialect dialect;
    private final Misreads misreads;
    private final int width;
    private final int[] columns;
    private final ColumnParser[] parsers;
    /** How many leading fields of a record are needed. */
    private final int needed;

    private final Separators separators = new Separators();
    private byte[] data = new byte[0];
    private int[] bounds = new int[0];
    private int[] ownBounds = new int[0];
    private int stride;
    private int firstRecord;
    private int[] starts = new int[0];
    private int[] ends = new int[0];

    DelimitedDecoder(ReadRequest request, Dialect dialect, Misreads misreads) {
        this.dialect = dialect;
        this.misreads = misreads;
        width = request.schema().columns().size();
        columns = new int[request.columns().size()];
        parsers = new ColumnParser[columns.length];
        int last = -1;
        for (int i = 0; i < columns.length; i++) {
            columns[i] = request.columns().get(i);
            parsers[i] =
                    new ColumnParser(request.schema().columns().get(columns[i]), dialect, request.zone(), misreads);
            last = Math.max(last, columns[i]);
        }
        needed = last + 1;
    }

    /** When every line has all its fields and no more, the positions of the separators are the bounds. */
    @Override
    public int acceptLines(byte[] block, int from, int to) {
        if (dialect.fieldDelimiter.length > 1
                || (dialect.escaped && Separators.indexOf(block, from, to, dialect.escape) < to)) {
            return -1;
        }
        int found = separators.find(block, from, to, needed == 0 ? (byte) '\n' : dialect.fieldDelimiter[0]);
        int breakLength = to - from >= 2 && block[to - 2] == '\r' ? 2 : 1;
        data = block;
        bounds = separators.positions();
        stride = (needed == 0 ? 0 : width - 1) + breakLength;
        int lines = separators.breaks() / breakLength;
        boolean regular = (long) lines * stride == found
                && lines * breakLength == separators.breaks()
                && allEndWith((byte) '\n', found, 0)
                && (breakLength == 1 || allEndWith((byte) '\r', found, 1));
        return regular ? lines : -1;
    }

    private boolean allEndWith(byte expected, int found, int before) {
        int differences = 0;
        for (int i = stride; i <= found; i += stride) {
            differences |= data[Math.max(0, bounds[i] - before)] ^ expected;
        }
        return differences == 0;
    }

    @Override
    public void accept(BytesVector records) {
        data = records.data();
        int count = records.size();
        if (needed == 0 || count == 0) {
            return;
        }
        stride = needed + 1;
        if (ownBounds.length < count * stride) {
            ownBounds = new int[count * stride];
        }
        bounds = ownBounds;
        int found = separators.find(data, records.start(0), records.end(count - 1), dialect.fieldDelimiter[0]);
        int next = 1;
        for (int record = 0; record < count; record++) {
            next = cut(record, records.start(record), records.end(record), next, found);
        }
    }

    /** Sets the bounds of a record from the separators that begin at {@code first}, and returns the next separator. */
    private int cut(int record, int from, int to, int first, int found) {
        int[] positions = separators.positions();
        int gap = dialect.fieldDelimiter.length;
        int base = record * stride;
        int mostDelimiters = dialect.lastColumnTakesRest ? width - 1 : Integer.MAX_VALUE;
        int delimiters = 0;
        int fieldStart = from;
        int surplus = 0;
        int next = first;
        bounds[base] = from - gap;
        for (; next <= found && positions[next] < to; next++) {
            int at = positions[next];
            if (at >= fieldStart && delimiters < mostDelimiters && isDelimiter(at, fieldStart, to)) {
                if (++delimiters <= needed) {
                    bounds[base + delimiters] = at;
                }
                surplus += delimiters > width ? at - fieldStart : 0;
                fieldStart = at + gap;
            }
        }
        for (int i = delimiters + 1; i <= needed; i++) {
            bounds[base + i] = to;
        }
        if (delimiters + 1 < needed) {
            reportShort(record, from, to);
        } else if (delimiters >= width && surplus + to - fieldStart > 0) {
            reportLong(record, from, to);
        }
        return next;
    }

    private boolean isDelimiter(int at, int fieldStart, int to) {
        byte[] delimiter = dialect.fieldDelimiter;
        boolean matches = delimiter.length == 1
                ? data[at] == delimiter[0]
                : Bytes.equal(data, at, Math.min(to, at + delimiter.length), delimiter, 0, delimiter.length);
        return matches && !dialect.isEscaped(data, fieldStart, at);
    }

    private void reportShort(int record, int from, int to) {
        if (from == to) {
            misreads.blankRow(record);
        } else {
            misreads.shortRow(record, () -> Remedies.forShortLine(data, from, to, dialect.fieldDelimiter[0]));
        }
    }

    private void reportLong(int record, int from, int to) {
        misreads.longRow(record, () -> Remedies.forLongLine(data, from, to));
    }

    @Override
    public Batch rows(int first, int count) {
        firstRecord = first;
        for (ColumnParser parser : parsers) {
            parser.startBatch(first);
        }
        return Batch.lazy(count, columns.length, this);
    }

    @Override
    public Vector load(int column, int @Nullable [] rows, int count) {
        ColumnParser parser = parsers[column];
        if (starts.length < count) {
            starts = new int[count];
            ends = new int[count];
        }
        int[] fieldStarts = parser.keepsSlices() ? new int[count] : starts;
        int[] fieldEnds = parser.keepsSlices() ? new int[count] : ends;
        int base = firstRecord * stride + columns[column];
        if (rows == null) {
            slice(base, count, fieldStarts, fieldEnds);
        } else {
            slice(base, rows, count, fieldStarts, fieldEnds);
        }
        return parser.parse(data, fieldStarts, fieldEnds, rows, count);
    }

    private void slice(int base, int count, int[] fieldStarts, int[] fieldEnds) {
        int[] all = bounds;
        int gap = dialect.fieldDelimiter.length;
        int step = stride;
        for (int i = 0, at = base; i < count; i++, at += step) {
            fieldStarts[i] = all[at] + gap;
            fieldEnds[i] = all[at + 1];
        }
    }

    private void slice(int base, int[] rows, int count, int[] fieldStarts, int[] fieldEnds) {
        int[] all = bounds;
        int gap = dialect.fieldDelimiter.length;
        int step = stride;
        for (int i = 0; i < count; i++) {
            int at = base + rows[i] * step;
            fieldStarts[i] = all[at] + gap;
            fieldEnds[i] = all[at + 1];
        }
    }
}
