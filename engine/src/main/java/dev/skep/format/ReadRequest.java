package dev.skep.format;

import dev.skep.config.Settings;
import dev.skep.error.Warnings;
import dev.skep.filter.Domain;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;

/**
 * What a scan wants from files of one schema.
 *
 * @param columns positions in the schema: column {@code i} of each batch is {@code columns.get(i)}. May be empty
 * @param domains by position in the schema, hints for skipping; the reader need not apply them
 */
public record ReadRequest(
        FileSchema schema,
        List<Integer> columns,
        Map<Integer, Domain> domains,
        Settings settings,
        ZoneId zone,
        Warnings warnings) {
    /** For a reader that only opens a file, to look at its header. */
    public static ReadRequest ofNothing(FileSchema schema) {
        return new ReadRequest(schema, List.of(), Map.of(), Settings.DEFAULTS, ZoneOffset.UTC, new Warnings());
    }
}
