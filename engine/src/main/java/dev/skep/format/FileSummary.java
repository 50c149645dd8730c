package dev.skep.format;

import java.io.Serializable;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Exact figures about a file.
 *
 * @param columns by position in the schema; a column whose figures are unknown or inexact is left out
 */
public record FileSummary(long rows, Map<Integer, Range> columns) implements Serializable {
    /** The bounds are null when the column holds only NULL. */
    public record Range(
            long nulls, @Nullable Object min, @Nullable Object max) implements Serializable {}
}
