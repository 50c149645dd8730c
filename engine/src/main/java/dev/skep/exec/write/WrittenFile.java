package dev.skep.exec.write;

import dev.skep.stats.ColumnStatistics;
import dev.skep.stats.FileStatistics;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A staged file.
 *
 * @param name Hive's name for its bucket or stream, such as {@code 000003_0}
 * @param figures null if none were gathered, or if a reader would not find the rows that were written
 * @param columns by position; empty if none were gathered
 */
public record WrittenFile(
        Path path, String name, long rows, @Nullable FileStatistics figures, Map<Integer, ColumnStatistics> columns) {}
