package dev.skep.plan;

import dev.skep.expr.Column;
import dev.skep.vector.key.SortKeys;
import java.io.Serializable;
import java.util.List;

/** A column to sort by. */
public record SortKey(Column column, boolean descending, boolean nullsFirst) implements Serializable {
    public static List<Column> columns(List<SortKey> keys) {
        return keys.stream().map(SortKey::column).toList();
    }

    public static List<SortKeys.Direction> directions(List<SortKey> keys) {
        return keys.stream()
                .map(key -> new SortKeys.Direction(key.descending, key.nullsFirst))
                .toList();
    }
}
