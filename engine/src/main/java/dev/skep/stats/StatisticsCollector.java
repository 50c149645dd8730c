package dev.skep.stats;

import dev.skep.format.FileSummary.Range;
import dev.skep.type.Type;
import dev.skep.vector.Batch;
import dev.skep.vector.key.ValueSpan;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gathers the statistics of the batches that one thread shows it, at a few nanoseconds a value. */
public final class StatisticsCollector {
    private final ColumnCollector[] columns;
    private long[] hashes = new long[0];
    private long rows;

    public StatisticsCollector(List<Type> types, Detail detail) {
        columns = new ColumnCollector[types.size()];
        for (int i = 0; i < columns.length; i++) {
            columns[i] = new ColumnCollector(types.get(i), detail);
        }
    }

    /** Takes the batch's first columns, one for each type. */
    public void add(Batch batch) {
        for (int i = 0; i < columns.length; i++) {
            cover(i, new ValueSpan(columns[i].count(batch.column(i).flat())));
        }
        rows += batch.size();
    }

    /** As {@link #add}, but leaves the bounds and the distinct values to {@link #cover}. */
    public void count(Batch batch) {
        for (int i = 0; i < columns.length; i++) {
            columns[i].count(batch.column(i).flat());
        }
        rows += batch.size();
    }

    /** Must be shown each of a column's values that were counted, at least once. */
    public void cover(int column, ValueSpan span) {
        if (hashes.length < span.values().size()) {
            hashes = new long[span.values().size()];
        }
        columns[column].cover(span, hashes);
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
