package dev.skep.stats;

import dev.skep.type.Field;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The column statistics of one partition. A column is known by its name and its type, so changing either forgets its
 * statistics. Each is unpacked only when it is asked for.
 */
public final class Sketches {
    public static final Sketches NONE = new Sketches(Map.of());

    private final Map<String, byte[]> packed;

    private Sketches(Map<String, byte[]> packed) {
        this.packed = packed;
    }

    /** Takes statistics by the position of their column. */
    public static Sketches of(List<Field> columns, Map<Integer, ColumnStatistics> statistics) {
        Map<String, byte[]> packed = new LinkedHashMap<>();
        statistics.forEach(
                (position, column) -> packed.put(columns.get(position).toString(), column.toBytes()));
        return new Sketches(packed);
    }

    public Optional<ColumnStatistics> get(Field column) {
        byte[] bytes = packed.get(column.toString());
        return bytes == null ? Optional.empty() : Optional.of(ColumnStatistics.fromBytes(bytes));
    }

    public boolean has(Field column) {
        return packed.containsKey(column.toString());
    }

    /** The statistics of both sets of rows together, for the columns that both know. */
    public Sketches merge(Sketches other) {
        Map<String, byte[]> merged = new LinkedHashMap<>();
        packed.forEach((column, first) -> {
            byte[] second = other.packed.get(column);
            if (second != null) {
                merged.put(
                        column,
                        ColumnStatistics.fromBytes(first)
                                .merge(ColumnStatistics.fromBytes(second))
                                .toBytes());
            }
        });
        return new Sketches(merged);
    }

    /** These statistics, with those of some columns replaced. */
    public Sketches with(Sketches newer) {
        Map<String, byte[]> all = new LinkedHashMap<>(packed);
        all.putAll(newer.packed);
        return new Sketches(all);
    }

    /** Null when no column is known. */
    public byte @Nullable [] toBytes() {
        if (packed.isEmpty()) {
            return null;
        }
        Packer out = new Packer().number(packed.size());
        packed.forEach((column, bytes) -> out.text(column).bytes(bytes));
        return out.toBytes();
    }

    public static Sketches fromBytes(byte @Nullable [] bytes) {
        if (bytes == null) {
            return NONE;
        }
        Unpacker in = new Unpacker(bytes);
        Map<String, byte[]> packed = new LinkedHashMap<>();
        for (int left = in.count(); left > 0; left--) {
            packed.put(in.text(), in.bytes());
        }
        return new Sketches(packed);
    }
}
