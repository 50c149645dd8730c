package dev.skep.syntax.tree;

import dev.skep.error.Position;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A ROW FORMAT clause. Strings have had their escapes resolved. */
public sealed interface RowFormat {
    /** ROW FORMAT DELIMITED; each part is null if it was not written. */
    record Delimited(
            @Nullable String fields,
            @Nullable String escape,
            @Nullable String collectionItems,
            @Nullable String mapKeys,
            @Nullable String lines,
            @Nullable String nullText,
            Position position)
            implements RowFormat {}

    /** ROW FORMAT SERDE 'class' WITH SERDEPROPERTIES (...). */
    record Serde(String className, Map<String, String> properties, Position position) implements RowFormat {}
}
