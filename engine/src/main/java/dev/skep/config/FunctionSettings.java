package dev.skep.config;

/** What functions and casts depend on. */
public final class FunctionSettings {
    public static final Setting<String> TIME_ZONE =
            Setting.text("hive.local.time.zone", "LOCAL", "The session's time zone; LOCAL is the machine's.");

    private FunctionSettings() {}
}
