package dev.skep.syntax.tree;

import dev.skep.error.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code PARTITION (ds='2008', hr)}. A statement with no such clause has a null spec. */
public record PartitionSpec(List<Entry> entries, Position position) {
    /**
     * One partition column.
     *
     * @param operator {@code =}; in DROP PARTITION and SHOW PARTITIONS also {@code != < <= > >= like}
     * @param value a constant, or null for a column named without a value
     * @param text the value as Hive takes it for a folder name: a string's content, or any other constant as written
     */
    public record Entry(
            Identifier column,
            String operator,
            @Nullable Expression value,
            @Nullable String text) {}
}
