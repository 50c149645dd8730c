package dev.skep.config;

/** How files are encoded and compressed. */
public final class FormatSettings {
    public static final Setting<Boolean> COMPRESS_OUTPUT = Setting.flag(
            "hive.exec.compress.output", false, "Compresses the row-format files that a statement writes.");

    private FormatSettings() {}
}
