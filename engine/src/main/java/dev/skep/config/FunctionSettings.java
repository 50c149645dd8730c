package dev.skep.config;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import java.time.DateTimeException;
import java.time.ZoneId;

/** What functions and casts depend on. */
public final class FunctionSettings {
    public static final Setting<String> TIME_ZONE =
            Setting.text("hive.local.time.zone", "LOCAL", "The session's time zone; LOCAL is the machine's.");

    public static final Setting<Boolean> STRICT_TIMESTAMPS = Setting.flag(
            "hive.strict.timestamp.conversion",
            true,
            "Refuses casts and comparisons between numbers and dates or timestamps.");
    public static final Setting<Boolean> INTEGERS_ARE_SECONDS = Setting.flag(
            "hive.int.timestamp.conversion.in.seconds",
            false,
            "An integer that is cast to TIMESTAMP counts seconds, not milliseconds.");
    public static final Setting<Boolean> TYPE_SAFETY = Setting.flag(
            "hive.strict.checks.type.safety",
            false,
            "Refuses comparisons that can lose digits: BIGINT or DECIMAL with a string, BIGINT with DOUBLE.");
    public static final Setting<String> COMPATIBILITY = Setting.text(
            "hive.compat", "0.12", "With 0.13 or latest, the quotient of two integers is a DECIMAL, not a DOUBLE.");
    public static final Setting<String> DATETIME_FORMATTER = Setting.text(
                    "hive.datetime.formatter",
                    "DATETIME",
                    "The pattern language of date_format, from_unixtime and unix_timestamp: DATETIME is Java's DateTimeFormatter, SIMPLE the lenient SimpleDateFormat of Hive 3.")
            .oneOf("datetime", "simple");
    public static final Setting<String> RESOLVER_STYLE = Setting.text(
                    "hive.datetime.formatter.resolver.style",
                    "SMART",
                    "How unix_timestamp treats fields that are out of range: STRICT, SMART or LENIENT.")
            .oneOf("strict", "smart", "lenient");

    public static final Setting<String> MASKING_DIGEST =
            Setting.text("hive.masking.algo", "sha256", "The digest of mask_hash: sha256 or sha512.");

    public static final Setting<Boolean> ESCAPE_SCRIPT_FIELDS = Setting.flag(
            "hive.transform.escape.input",
            false,
            "Escapes tabs, line breaks and backslashes in the strings that go to a script and come from it.");

    private FunctionSettings() {}

    public static ZoneId zone(Settings settings) {
        String name = settings.get(TIME_ZONE);
        return name.equalsIgnoreCase("LOCAL") ? ZoneId.systemDefault() : zone(name, ErrorCode.INVALID_SETTING);
    }

    /** The zone of a name, or a failure with the code. */
    public static ZoneId zone(String name, ErrorCode code) {
        try {
            return ZoneId.of(name, ZoneId.SHORT_IDS);
        } catch (DateTimeException e) {
            throw new SkepException(
                    code, "'" + name + "' is not a time zone, such as UTC, GMT+02:00 or Asia/Kolkata", e);
        }
    }
}
