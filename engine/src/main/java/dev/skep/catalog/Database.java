package dev.skep.catalog;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A namespace of tables.
 *
 * @param location the folder in which new tables get theirs
 * @param managedLocation if given, takes the place of {@code location} for tables that are not external
 */
public record Database(
        String name,
        @Nullable String comment,
        Path location,
        @Nullable Path managedLocation,
        Owner owner,
        Map<String, String> properties) {
    public static final String DEFAULT = "default";

    /** Where a table of this database lives unless it is given a LOCATION. */
    public Path folderOf(String table, boolean external) {
        Path parent = external || managedLocation == null ? location : managedLocation;
        return parent.resolve(FolderNames.of(table));
    }
}
