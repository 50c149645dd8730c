package dev.skep.format.text;

import static java.util.Objects.requireNonNull;

import dev.skep.format.BadFiles;
import dev.skep.format.csv.CsvDialect;
import dev.skep.format.row.Separators;
import dev.skep.storage.DataFile;
import dev.skep.storage.RangeStream;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;

/**
 * Tells where records begin in the middle of a quoted file, without guessing. A line begins either inside quotes or not.
 * A short look back under both assumptions usually ends in the same state; when it does not, as where quotes are rare,
 * the file is followed from the nearest line whose state is known. Threads share it.
 */
final class QuoteStates {
    private static final int LOOK_BACK_BYTES = 64 << 10;

    private final CsvDialect dialect;
    /** For each file, whether the lines at some positions begin inside quotes. */
    private final Map<DataFile, ConcurrentSkipListMap<Long, Boolean>> known = new ConcurrentHashMap<>();

    QuoteStates(CsvDialect dialect) {
        this.dialect = dialect;
    }

    /** The start of the first record at or after the start of a line. */
    long recordStart(DataFile file, long line) {
        try {
            return beginsInside(file, line) ? endOfOpenRecord(file, line) : line;
        } catch (IOException e) {
            throw BadFiles.unreadable(file, e);
        }
    }

    private boolean beginsInside(DataFile file, long line) throws IOException {
        ConcurrentSkipListMap<Long, Boolean> states =
                known.computeIfAbsent(file, _ -> new ConcurrentSkipListMap<>(Map.of(0L, false)));
        if (line - requireNonNull(states.floorKey(line)) > LOOK_BACK_BYTES) {
            long back = TextLayout.lineStart(file, line - LOOK_BACK_BYTES);
            boolean inside = follow(file, back, line, false);
            if (inside == follow(file, back, line, true)) {
                states.put(line, inside);
                return inside;
            }
        }
        // One thread at a time, so that each stretch is followed once.
        synchronized (states) {
            Map.Entry<Long, Boolean> nearest = requireNonNull(states.floorEntry(line));
            boolean inside = follow(file, nearest.getKey(), line, nearest.getValue());
            states.put(line, inside);
            return inside;
        }
    }

    private boolean follow(DataFile file, long from, long to, boolean beginsInside) throws IOException {
        QuotedFraming quoted = new QuotedFraming(dialect);
        Blocks blocks = new Blocks(new LineFraming());
        boolean inside = beginsInside;
        try (RangeStream in = new RangeStream(file, from, to)) {
            blocks.open(in, to - from);
            if (from == 0) {
                blocks.skipHeader(0);
            }
            while (blocks.next()) {
                if (Separators.indexOf(blocks.data(), blocks.from(), blocks.to(), dialect.quote()) < blocks.to()) {
                    inside = quoted.endsInside(blocks.data(), blocks.from(), blocks.to(), inside);
                }
            }
        }
        return inside;
    }

    private long endOfOpenRecord(DataFile file, long line) throws IOException {
        QuotedFraming quoted = new QuotedFraming(dialect);
        Blocks blocks = new Blocks(new LineFraming());
        try (RangeStream in = new RangeStream(file, line, file.size())) {
            blocks.open(in, LOOK_BACK_BYTES);
            while (blocks.next()) {
                int end = quoted.endOfOpenRecord(blocks.data(), blocks.from(), blocks.to());
                if (end >= 0) {
                    return Math.min(file.size(), line + blocks.offset() + end);
                }
            }
        }
        return file.size();
    }
}
