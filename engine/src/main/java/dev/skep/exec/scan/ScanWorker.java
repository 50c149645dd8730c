package dev.skep.exec.scan;

import dev.skep.exec.Execution;
import dev.skep.exec.Operator;
import dev.skep.exec.join.JoinFilter;
import dev.skep.expr.Selector;
import dev.skep.format.FileScanner;
import dev.skep.format.SplitReader;
import dev.skep.plan.FileScan;
import dev.skep.plan.ScanColumn;
import dev.skep.type.Type;
import dev.skep.vector.Batch;
import dev.skep.vector.ConstantVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.ValueTest;
import dev.skep.vector.Vector;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thread's part in a scan: reads splits, adds the columns that are not in the files, and applies the filters. */
final class ScanWorker implements AutoCloseable {
    private final FileScan node;
    private final Selector selector;

    /** For each of the scan's columns, its place in the reader's batches, or -1. */
    private final int[] places;

    private @Nullable FileScanner scanner;
    private @Nullable SplitReader reader;

    ScanWorker(FileScan node, List<JoinFilter> filters, Execution execution) {
        this.node = node;
        selector = Selector.of(node.filter(), node.output(), execution.functions());
        filters.forEach(
                filter -> selector.alsoTry(filter.column(), filter.keys().test()));
        places = new int[node.columns().size()];
        int read = 0;
        for (int i = 0; i < places.length; i++) {
            places[i] = node.columns().get(i).origin() == ScanColumn.Origin.DATA ? read++ : -1;
        }
    }

    void read(Scan.Task task, int splitNumber, Operator out) {
        if (!task.scanner().equals(scanner) || reader == null) {
            close();
            scanner = task.scanner();
            reader = scanner.reader();
        }
        boolean finished = false;
        try {
            finished = pump(reader, task, splitNumber, out);
        } finally {
            if (!finished) {
                close();
            }
        }
    }

    /** Answers whether the split was read to its end. */
    private boolean pump(SplitReader rows, Scan.Task task, int splitNumber, Operator out) {
        rows.open(task.split());
        selector.beginSplit(splitNumber);
        long rowId = (long) splitNumber << 36;
        while (!out.isSatisfied()) {
            Batch stored = rows.next();
            if (stored == null) {
                return true;
            }
            out.accept(selector.filter(complete(stored, rows, task, rowId)));
            rowId += stored.size();
        }
        return false;
    }

    private Batch complete(Batch stored, SplitReader source, Scan.Task task, long firstRowId) {
        if (stored.width() == places.length) {
            return stored;
        }
        return Batch.lazy(stored.size(), places.length, new Batch.Loader() {
            @Override
            public long @Nullable [] test(int index, ValueTest test, int left) {
                return places[index] < 0 ? null : stored.test(places[index], test, left);
            }

            @Override
            public Vector load(int index, int @Nullable [] rows, int count) {
                ScanColumn scanned = node.columns().get(index);
                Type type = scanned.column().type();
                return switch (scanned.origin()) {
                    case DATA -> stored.column(places[index], rows, count);
                    case PARTITION ->
                        ConstantVector.of(type, task.part().values().get(scanned.index()), count);
                    case FILE_NAME ->
                        ConstantVector.of(type, task.split().file().uri(), count);
                    case OFFSET -> {
                        long[] all = source.offsets();
                        if (all == null) {
                            yield ConstantVector.of(type, null, count);
                        }
                        long[] chosen = new long[count];
                        Arrays.setAll(chosen, i -> all[rows == null ? i : rows[i]]);
                        yield new LongVector(count, null, chosen);
                    }
                    case ROW_ID -> {
                        long[] ids = new long[count];
                        Arrays.setAll(ids, i -> firstRowId + (rows == null ? i : rows[i]));
                        yield new LongVector(count, null, ids);
                    }
                };
            }
        });
    }

    @Override
    public void close() {
        if (reader != null) {
            reader.close();
            reader = null;
        }
    }
}
