package dev.skep.config;

/** How tables and partitions are defined. */
public final class TableSettings {
    public static final Setting<String> DEFAULT_PARTITION = Setting.text(
            "hive.exec.default.partition.name",
            "__HIVE_DEFAULT_PARTITION__",
            "The partition value that stands for NULL and the empty string.");

    private TableSettings() {}
}
