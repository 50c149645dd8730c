package dev.skep.fuzz;

import java.util.regex.Pattern;

/** One text serves both engines. Where they differ it holds both spellings. */
enum Dialect {
    SKEP("$1"),
    DUCKDB("$2");

    private static final Pattern BOTH = Pattern.compile("«([^«¦»]*)¦([^«¦»]*)»");

    private final String group;

    Dialect(String group) {
        this.group = group;
    }

    static String either(String skep, String duckDb) {
        return "«" + skep + "¦" + duckDb + "»";
    }

    String spell(String sql) {
        return BOTH.matcher(sql).replaceAll(group);
    }
}
