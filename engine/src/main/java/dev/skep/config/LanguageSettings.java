package dev.skep.config;

/** What the text of a query means. */
public final class LanguageSettings {
    public static final Setting<Boolean> NULLS_LAST = Setting.flag(
            "hive.default.nulls.last", true, "NULLs sort as the largest value unless NULLS FIRST or LAST is given.");

    public static final Setting<Boolean> GROUP_BY_POSITION = Setting.flag(
            "hive.groupby.position.alias", false, "A whole number in GROUP BY is a position in the select list.");
    public static final Setting<Boolean> ORDER_BY_POSITION = Setting.flag(
            "hive.orderby.position.alias", true, "A whole number in ORDER BY is a position in the select list.");
    public static final Setting<Boolean> BOTH_BY_POSITION = Setting.flag(
            "hive.groupby.orderby.position.alias", false, "Turns on positions in both GROUP BY and ORDER BY.");
    public static final Setting<String> COLUMN_LABEL = Setting.text(
            "hive.autogen.columnalias.prefix.label",
            "_c",
            "What the name of an unnamed column of a result begins with.");
    public static final Setting<String> QUOTED_IDENTIFIERS = Setting.text(
            "hive.support.quoted.identifiers",
            "column",
            "column: backquotes enclose names. standard: double quotes do too. none: backquotes in a select list"
                    + " enclose a regular expression for column names.");

    private LanguageSettings() {}
}
