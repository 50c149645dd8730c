package dev.skep.config;

/** How rows get into tables. */
public final class WriteSettings {
    public static final Setting<Boolean> GATHER_STATISTICS =
            Setting.flag("hive.stats.autogather", true, "Gathers statistics on every write.");

    private WriteSettings() {}
}
