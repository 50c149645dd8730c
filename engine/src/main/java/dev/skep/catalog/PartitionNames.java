package dev.skep.catalog;

import dev.skep.config.Settings;
import dev.skep.config.TableSettings;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.type.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Names such as {@code year=2024/state=GOA}, which are also the partitions' folders under the table's. */
public final class PartitionNames {
    private PartitionNames() {}

    /**
     * The name for values given as text, in the order of the columns. Fewer values than columns give a prefix. NULL and
     * the empty string go to the default partition.
     */
    public static String of(List<Field> columns, List<? extends @Nullable String> values, Settings settings) {
        StringBuilder name = new StringBuilder();
        for (int i = 0; i < values.size(); i++) {
            String value = values.get(i);
            checkAllowed(value, settings.get(TableSettings.PARTITION_PATTERN));
            name.append(i == 0 ? "" : "/")
                    .append(FolderNames.escape(columns.get(i).name()))
                    .append('=')
                    .append(FolderNames.escape(
                            value == null || value.isEmpty() ? settings.get(TableSettings.DEFAULT_PARTITION) : value));
        }
        return name.toString();
    }

    private static void checkAllowed(@Nullable String value, String pattern) {
        try {
            if (value != null && !pattern.isEmpty() && !value.matches(pattern)) {
                throw new SkepException(
                        ErrorCode.INVALID_VALUE,
                        "the partition value '" + value + "' does not match " + TableSettings.PARTITION_PATTERN.key());
            }
        } catch (PatternSyntaxException e) {
            throw new SkepException(
                    ErrorCode.INVALID_SETTING, TableSettings.PARTITION_PATTERN.key() + " is no regular expression", e);
        }
    }

    /** The values in a name, as text. */
    public static List<String> values(String name) {
        List<String> values = new ArrayList<>();
        int start = 0;
        while (start < name.length()) {
            int slash = name.indexOf('/', start);
            int end = slash < 0 ? name.length() : slash;
            values.add(FolderNames.unescape(name.substring(name.indexOf('=', start) + 1, end)));
            start = end + 1;
        }
        return values;
    }
}
