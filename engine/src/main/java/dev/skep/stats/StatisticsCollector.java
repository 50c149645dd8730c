package dev.skep.stats;

import dev.skep.format.FileSummary.Range;
import dev.skep.type.Type;
import dev.skep.vector.Batch;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gathers the statistics of the batches that one thread shows it, at a few nanoseconds a value. */
public final class StatisticsCollector {
    private final ColumnCollector[] columns;
    private long rows;

    public StatisticsCollector(List<Type> types, Detail detail) {
        columns = new ColumnCollector[types.size()];
        for (int i = 0; i < columns.length; i++) {
            columns[i] = new ColumnCollector(types.get(i), detail);
        }
    }

    /** Takes the batch's first columns, one for each type. */
    public void add(Batch batch) {
        long[] hashes = new long[batch.size()];
        for (int i = 0; i < columns.length; i++) {
            columns[i].add(batch.column(i).flat(), hashes);
        }
        rows += batch.size();
    }

    public RowStatistics finish() {
        long valueBytes = 0;
        Map<Integer, Range> ranges = new HashMap<>();
        Map<Integer, ColumnStatistics> summaries = new HashMap<>();
        for (int i = 0; i < columns.length; i++) {
            valueBytes += columns[i].valueBytes();
            Range range = columns[i].range();
            if (range != null) {
                ranges.put(i, range);
            }
            ColumnStatistics summary = columns[i].summary();
            if (summary != null) {
                summaries.put(i, summary);
            }
        }
        return new RowStatistics(rows, valueBytes, ranges, summaries);
    }
}
