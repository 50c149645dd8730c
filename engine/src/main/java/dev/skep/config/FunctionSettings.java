package dev.skep.config;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import java.time.DateTimeException;
import java.time.ZoneId;

/** What functions and casts depend on. */
public final class FunctionSettings {
    public static final Setting<String> TIME_ZONE =
            Setting.text("hive.local.time.zone", "LOCAL", "The session's time zone; LOCAL is the machine's.");

    private FunctionSettings() {}

    public static ZoneId zone(Settings settings) {
        String name = settings.get(TIME_ZONE);
        try {
            return name.equalsIgnoreCase("LOCAL") ? ZoneId.systemDefault() : ZoneId.of(name, ZoneId.SHORT_IDS);
        } catch (DateTimeException e) {
            throw new SkepException(
                    ErrorCode.INVALID_SETTING,
                    "'" + name + "' is not a time zone, such as UTC, GMT+02:00 or Asia/Kolkata",
                    e);
        }
    }
}
