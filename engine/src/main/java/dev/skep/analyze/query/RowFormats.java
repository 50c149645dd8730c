package dev.skep.analyze.query;

import dev.skep.error.SkepException;
import dev.skep.syntax.tree.RowFormat;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** What ROW FORMAT DELIMITED means. */
public final class RowFormats {
    private RowFormats() {}

    /** The SerDe properties that the clause stands for. */
    public static Map<String, String> properties(RowFormat.Delimited format) {
        if (format.lines() != null
                && !format.lines().equals("\n")
                && !format.lines().equals("10")) {
            throw SkepException.invalid(format.position(), "lines can be terminated only by '\\n'");
        }
        Map<String, String> properties = new TreeMap<>();
        BiConsumer<String, @Nullable String> put = (key, value) -> {
            if (value != null) {
                properties.put(key, value);
            }
        };
        put.accept("field.delim", format.fields());
        put.accept("serialization.format", format.fields());
        put.accept("escape.delim", format.escape());
        put.accept("collection.delim", format.collectionItems());
        put.accept("mapkey.delim", format.mapKeys());
        put.accept("line.delim", format.lines());
        put.accept("serialization.null.format", format.nullText());
        return properties;
    }
}
