package dev.skep.config;

import java.util.List;

/** The settings that change what a reader finds in a file. What was learnt under other values of them does not hold. */
public final class ReadingRules {
    private ReadingRules() {}

    /** Those that differ from their defaults, as text; usually empty. */
    public static String of(Settings settings) {
        if (settings.values().isEmpty()) {
            return "";
        }
        StringBuilder text = new StringBuilder();
        for (Setting<?> setting : List.of(
                FormatSettings.RECORD_DELIMITER,
                FormatSettings.EXTENDED_BOOLEANS,
                FormatSettings.AVRO_SKIP_CONVERSION,
                FormatSettings.AVRO_PROLEPTIC_DEFAULT,
                FormatSettings.AVRO_LEGACY_ZONE,
                ColumnarSettings.ORC_BY_POSITION,
                ColumnarSettings.ORC_POSITION_DEPTH,
                ColumnarSettings.ORC_PROLEPTIC_DEFAULT,
                ColumnarSettings.PARQUET_BY_POSITION,
                ColumnarSettings.PARQUET_SKIP_ZONE,
                ColumnarSettings.PARQUET_LEGACY_ZONE,
                ColumnarSettings.PARQUET_PROLEPTIC_DEFAULT)) {
            if (!settings.get(setting).equals(setting.defaultValue())) {
                text.append(setting.key())
                        .append('=')
                        .append(settings.get(setting))
                        .append('\n');
            }
        }
        return text.toString();
    }
}
