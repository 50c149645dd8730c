package dev.skep.format.orc.write;

import dev.skep.config.ColumnarSettings;
import dev.skep.config.Settings;
import dev.skep.format.columnar.ColumnarFormat;
import dev.skep.format.orc.meta.OrcCodec;
import java.util.List;
import java.util.Locale;

/**
 * The {@code orc.*} settings that shape a file.
 *
 * @param stride the rows between two entries of the row index, or 0 for no index
 */
record OrcOptions(
        OrcCodec codec,
        int zstdLevel,
        int chunkSize,
        long stripeBytes,
        long stripeRows,
        int stride,
        double dictionaryThreshold,
        List<String> directColumns,
        List<String> bloomColumns,
        double bloomError) {
    private static final int MIN_STRIDE = 1000;

    static OrcOptions of(Settings settings) {
        long stride = settings.get(ColumnarSettings.ORC_INDEX) ? settings.get(ColumnarSettings.ORC_INDEX_STRIDE) : 0;
        if (stride != 0 && (stride < MIN_STRIDE || stride > Integer.MAX_VALUE)) {
            throw ColumnarFormat.refuse(
                    settings, ColumnarSettings.ORC_INDEX_STRIDE, "0, or " + MIN_STRIDE + " or more");
        }
        long chunkSize = settings.get(ColumnarSettings.ORC_CHUNK_BYTES);
        if (chunkSize < 1 || chunkSize > OrcCodec.MAX_CHUNK) {
            throw ColumnarFormat.refuse(settings, ColumnarSettings.ORC_CHUNK_BYTES, "1 to " + OrcCodec.MAX_CHUNK);
        }
        return new OrcOptions(
                ColumnarFormat.choice(settings, ColumnarSettings.ORC_CODEC, List.of(OrcCodec.values())),
                Math.clamp(settings.get(ColumnarSettings.ORC_ZSTD_LEVEL), -22, 22),
                (int) chunkSize,
                settings.get(ColumnarSettings.ORC_STRIPE_BYTES),
                settings.get(ColumnarSettings.ORC_STRIPE_ROWS),
                (int) stride,
                ColumnarFormat.fraction(settings, ColumnarSettings.ORC_DICTIONARY_THRESHOLD),
                names(settings.get(ColumnarSettings.ORC_DIRECT_COLUMNS)),
                names(settings.get(ColumnarSettings.ORC_BLOOM_COLUMNS)),
                ColumnarFormat.probability(settings, ColumnarSettings.ORC_BLOOM_ERROR));
    }

    private static List<String> names(String list) {
        return List.of(list.strip().toLowerCase(Locale.ROOT).split("\\s*,\\s*"));
    }

    boolean wantsBloomFilter(String column) {
        return stride > 0 && (bloomColumns.contains(column) || bloomColumns.contains("*"));
    }
}
