package dev.skep.catalog;

import java.io.Serializable;
import java.util.List;

/** CLUSTERED BY, SORTED BY and INTO n BUCKETS. The hash is the table's: see {@link Table#bucketingVersion}. */
public record Bucketing(List<String> columns, int count, List<SortColumn> sortedBy) implements Serializable {
    public static final Bucketing NONE = new Bucketing(List.of(), -1, List.of());

    /** Ascending order puts NULLs first, and descending order puts them last. */
    public record SortColumn(String name, boolean ascending) implements Serializable {}

    public boolean isBucketed() {
        return count > 0 && !columns.isEmpty();
    }
}
