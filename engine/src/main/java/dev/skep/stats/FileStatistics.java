package dev.skep.stats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.format.FileSummary;
import dev.skep.format.FileSummary.Range;
import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;

/**
 * Exact figures about the rows that a reader finds in one file.
 *
 * @param rawSize the size of the rows before compression and without their terminators; -1 when unknown
 * @param columns by position in the schema; a column whose figures are unknown is left out
 * @param bucketing the rule by which Skep itself put the rows in the bucket that the file is named for; else empty
 */
public record FileStatistics(long rows, long rawSize, Map<Integer, Range> columns, String bucketing)
        implements Serializable {
    public FileStatistics(long rows, long rawSize, Map<Integer, Range> columns) {
        this(rows, rawSize, columns, "");
    }

    public FileStatistics withBucketing(String rule) {
        return new FileStatistics(rows, rawSize, columns, rule);
    }

    public static FileStatistics of(FileSummary footer) {
        return new FileStatistics(footer.rows(), -1, footer.columns());
    }

    public byte[] toBytes() {
        Packer out = new Packer().number(rows).number(rawSize).number(columns.size());
        columns.forEach((position, range) ->
                out.number(position).number(range.nulls()).value(range.min()).value(range.max()));
        return out.bytes(bucketing.getBytes(UTF_8)).toBytes();
    }

    public static FileStatistics fromBytes(byte[] bytes) {
        Unpacker in = new Unpacker(bytes);
        long rows = in.number();
        long rawSize = in.number();
        Map<Integer, Range> columns = new HashMap<>();
        for (int left = in.count(); left > 0; left--) {
            columns.put(in.count(), new Range(in.number(), in.value(), in.value()));
        }
        return new FileStatistics(rows, rawSize, columns, new String(in.bytes(), UTF_8));
    }
}
