package dev.skep.config;

/** What the text of a query means. */
public final class LanguageSettings {
    public static final Setting<Boolean> NULLS_LAST = Setting.flag(
            "hive.default.nulls.last", true, "NULLs sort as the largest value unless NULLS FIRST or LAST is given.");

    private LanguageSettings() {}
}
