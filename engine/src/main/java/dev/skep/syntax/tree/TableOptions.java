package dev.skep.syntax.tree;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The clauses that follow a table's name and columns, each null or empty if it was not written. */
public record TableOptions(
        @Nullable String comment,
        @Nullable Buckets buckets,
        @Nullable Skew skew,
        @Nullable RowFormat rowFormat,
        @Nullable StoredAs storedAs,
        @Nullable String location,
        Map<String, String> properties) {
    /** CLUSTERED BY (...) SORTED BY (...) INTO n BUCKETS. */
    public record Buckets(List<Identifier> columns, List<SortColumn> sortedBy, int count) {}

    /** A column in SORTED BY; {@code nullsFirst} is null if neither NULLS FIRST nor NULLS LAST was written. */
    public record SortColumn(
            Identifier column, boolean ascending, @Nullable Boolean nullsFirst) {}

    /** SKEWED BY (...) ON (...) STORED AS DIRECTORIES; each element of {@code values} has a text for each column. */
    public record Skew(List<Identifier> columns, List<List<String>> values, boolean storedAsDirectories) {}
}
