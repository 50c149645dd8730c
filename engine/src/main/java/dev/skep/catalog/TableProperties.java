package dev.skep.catalog;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The keys of TBLPROPERTIES that the catalog itself gives a meaning. */
public final class TableProperties {
    public static final String EXTERNAL = "EXTERNAL";
    public static final String LAST_DDL_TIME = "transient_lastDdlTime";
    public static final String LAST_MODIFIED_BY = "last_modified_by";
    public static final String LAST_MODIFIED_TIME = "last_modified_time";

    /** Set by UPDATE STATISTICS, and dropped by the next write. It guides plans and DESCRIBE, and answers no query. */
    public static final String ROWS = "numRows";

    /** Set and dropped like {@link #ROWS}. */
    public static final String RAW_BYTES = "rawDataSize";

    /** Keys that never bear on what a file's bytes mean, so changing them keeps the statistics. */
    static final List<String> DESCRIPTIVE =
            List.of(Table.COMMENT, EXTERNAL, LAST_DDL_TIME, LAST_MODIFIED_BY, LAST_MODIFIED_TIME, ROWS, RAW_BYTES);

    private TableProperties() {}

    /** The figure that was set by hand under a key, or else {@code counted}. */
    public static long figure(Map<String, String> properties, String key, long counted) {
        String given = properties.get(key);
        return given != null && given.matches("-?\\d{1,18}") ? Long.parseLong(given) : counted;
    }

    /** Whether DESCRIBE shows a key without its having been set. */
    public static boolean isStatistic(String key) {
        return List.of(ROWS, RAW_BYTES, "numFiles", "totalSize", "COLUMN_STATS_ACCURATE")
                .contains(key);
    }

    static boolean hasFigures(Map<String, String> properties) {
        return properties.containsKey(ROWS) || properties.containsKey(RAW_BYTES);
    }

    static Map<String, String> withoutFigures(Map<String, String> properties) {
        Map<String, String> rest = new LinkedHashMap<>(properties);
        rest.remove(ROWS);
        rest.remove(RAW_BYTES);
        return rest;
    }
}
