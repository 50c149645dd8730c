package dev.skep.stats;

import dev.skep.config.ReadingRules;
import dev.skep.format.FileSummary;
import dev.skep.format.FileSummary.Range;
import dev.skep.function.FunctionContext;
import java.io.Serializable;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Exact figures about the rows that a reader finds in one file.
 *
 * @param rawSize the size of the rows before compression and without their terminators; -1 when unknown
 * @param columns by position in the schema; a column whose figures are unknown is left out
 * @param bucketing the rule by which Skep itself put the rows in the bucket that the file is named for; else empty
 * @param rules the {@link ReadingRules} that the figures were gathered under
 * @param zone the time zone that they were gathered in
 */
public record FileStatistics(
        long rows, long rawSize, Map<Integer, Range> columns, String bucketing, String rules, String zone)
        implements Serializable {
    public FileStatistics(long rows, long rawSize, Map<Integer, Range> columns) {
        this(rows, rawSize, columns, "", "", "");
    }

    public static FileStatistics of(FileSummary footer) {
        return new FileStatistics(footer.rows(), -1, footer.columns());
    }

    public FileStatistics withBucketing(String rule) {
        return new FileStatistics(rows, rawSize, columns, rule, rules, zone);
    }

    /** These figures, marked as gathered by the given statement. */
    public FileStatistics gatheredIn(FunctionContext context) {
        return new FileStatistics(
                rows,
                rawSize,
                columns,
                bucketing,
                ReadingRules.of(context.settings()),
                context.zone().getId());
    }

    /** As much of these figures as the given statement would find too; null if it reads files by other rules. */
    public @Nullable FileStatistics validIn(FunctionContext context) {
        if (!rules.equals(ReadingRules.of(context.settings()))) {
            return null;
        }
        if (zone.equals(context.zone().getId())) {
            return this;
        }
        Map<Integer, Range> timeless = new HashMap<>(columns);
        timeless.values().removeIf(range -> range.min() instanceof LocalDateTime || range.min() instanceof Instant);
        return new FileStatistics(rows, rawSize, timeless, bucketing, rules, zone);
    }

    public byte[] toBytes() {
        Packer out = new Packer().number(rows).number(rawSize).number(columns.size());
        columns.forEach((position, range) ->
                out.number(position).number(range.nulls()).value(range.min()).value(range.max()));
        return out.text(bucketing).text(rules).text(zone).toBytes();
    }

    public static FileStatistics fromBytes(byte[] bytes) {
        Unpacker in = new Unpacker(bytes);
        long rows = in.number();
        long rawSize = in.number();
        Map<Integer, Range> columns = new HashMap<>();
        for (int left = in.count(); left > 0; left--) {
            columns.put(in.count(), new Range(in.number(), in.value(), in.value()));
        }
        return new FileStatistics(rows, rawSize, columns, in.text(), in.text(), in.text());
    }
}
