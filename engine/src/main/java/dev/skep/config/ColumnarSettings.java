package dev.skep.config;

/** How ORC and Parquet files are read and written. A table property of the same name overrides the session's value. */
public final class ColumnarSettings {
    public static final Setting<String> ORC_CODEC = Setting.text(
                    "orc.compress", "ZLIB", "The codec of ORC files: NONE, ZLIB, SNAPPY, LZO, LZ4 or ZSTD.")
            .alias("hive.exec.orc.default.compress");
    public static final Setting<Long> ORC_CHUNK_BYTES = Setting.number(
                    "orc.compress.size", 256 << 10, "The bytes of an ORC stream that are compressed together.")
            .alias("hive.exec.orc.default.buffer.size");
    public static final Setting<Long> ORC_ZSTD_LEVEL =
            Setting.number("orc.compression.zstd.level", 1, "The level of Zstandard in ORC files.");
    public static final Setting<Long> ORC_STRIPE_BYTES = Setting.number(
                    "orc.stripe.size", 64 << 20, "The encoded bytes at which an ORC stripe ends.")
            .alias("hive.exec.orc.default.stripe.size");
    public static final Setting<Long> ORC_STRIPE_ROWS =
            Setting.number("orc.stripe.row.count", Integer.MAX_VALUE, "The rows at which an ORC stripe ends.");
    public static final Setting<Boolean> ORC_INDEX =
            Setting.flag("orc.create.index", true, "Writes row indexes into ORC files.");
    public static final Setting<Long> ORC_INDEX_STRIDE = Setting.number(
                    "orc.row.index.stride", 10_000, "The rows between two entries of an ORC row index.")
            .alias("hive.exec.orc.default.row.index.stride");
    public static final Setting<String> ORC_DICTIONARY_THRESHOLD = Setting.text(
                    "orc.dictionary.key.threshold",
                    "0.8",
                    "The largest share of distinct values at which ORC strings get a dictionary.")
            .alias("hive.exec.orc.dictionary.key.size.threshold");
    public static final Setting<String> ORC_DIRECT_COLUMNS =
            Setting.text("orc.column.encoding.direct", "", "The columns of ORC files that never get a dictionary.");
    public static final Setting<String> ORC_BLOOM_COLUMNS =
            Setting.text("orc.bloom.filter.columns", "", "The columns of ORC files that get Bloom filters, or *.");
    public static final Setting<String> ORC_BLOOM_ERROR =
            Setting.text("orc.bloom.filter.fpp", "0.01", "The rate of false positives of ORC's Bloom filters.");
    public static final Setting<Boolean> ORC_BY_POSITION = Setting.flag(
            "orc.force.positional.evolution", true, "Finds a table's columns in ORC files by position, not by name.");
    public static final Setting<Long> ORC_POSITION_DEPTH = Setting.number(
            "orc.force.positional.evolution.level", 1, "The levels of nesting that are matched by position.");
    public static final Setting<Boolean> ORC_PROLEPTIC_DEFAULT = Setting.flag(
            "orc.proleptic.gregorian.default",
            false,
            "Takes ORC files that name no calendar as proleptic Gregorian, not as Julian before 1582.");

    public static final Setting<String> PARQUET_CODEC = Setting.text(
            "parquet.compression",
            "SNAPPY",
            "The codec of Parquet files: UNCOMPRESSED, SNAPPY, GZIP, LZO, LZ4, LZ4_RAW or ZSTD.");
    public static final Setting<Long> PARQUET_ZSTD_LEVEL =
            Setting.number("parquet.compression.codec.zstd.level", 3, "The level of Zstandard in Parquet files.");
    public static final Setting<Long> PARQUET_GROUP_BYTES =
            Setting.number("parquet.block.size", 128 << 20, "The bytes at which a Parquet row group ends.");
    public static final Setting<Long> PARQUET_GROUP_ROWS = Setting.number(
            "parquet.block.row.count.limit", Integer.MAX_VALUE, "The rows at which a Parquet row group ends.");
    public static final Setting<Long> PARQUET_PAGE_BYTES =
            Setting.number("parquet.page.size", 1 << 20, "The bytes at which a Parquet page ends.");
    public static final Setting<Long> PARQUET_PAGE_ROWS =
            Setting.number("parquet.page.row.count.limit", 20_480, "The rows at which a Parquet page ends.");
    public static final Setting<Boolean> PARQUET_DICTIONARY =
            Setting.flag("parquet.enable.dictionary", true, "Gives Parquet columns a dictionary where it pays.");
    public static final Setting<Long> PARQUET_DICTIONARY_BYTES =
            Setting.number("parquet.dictionary.page.size", 1 << 20, "The bytes at which a Parquet dictionary closes.");
    public static final Setting<Boolean> PARQUET_BLOOM = Setting.flag(
            "parquet.bloom.filter.enabled",
            false,
            "Writes Bloom filters into Parquet files. With #column after the key it holds for one column.");
    public static final Setting<String> PARQUET_BLOOM_ERROR =
            Setting.text("parquet.bloom.filter.fpp", "0.01", "The rate of false positives of Parquet's Bloom filters.");
    public static final Setting<Boolean> PARQUET_BY_POSITION = Setting.flag(
            "parquet.column.index.access", false, "Finds a table's columns in Parquet files by position, not by name.");
    public static final Setting<Boolean> PARQUET_INT64_TIMESTAMPS = Setting.flag(
            "hive.parquet.write.int64.timestamp", false, "Writes Parquet timestamps as INT64, not as INT96.");
    public static final Setting<String> PARQUET_TIME_UNIT = Setting.text(
                    "hive.parquet.timestamp.time.unit",
                    "micros",
                    "The unit of INT64 timestamps: millis, micros or nanos.")
            .oneOf("millis", "micros", "nanos");
    public static final Setting<Boolean> PARQUET_SKIP_ZONE = Setting.flag(
            "hive.parquet.timestamp.skip.conversion",
            true,
            "Takes INT96 timestamps as they are, with no time zone, unless parquet-mr wrote them.");
    public static final Setting<Boolean> PARQUET_LEGACY_ZONE = Setting.flag(
            "hive.parquet.timestamp.legacy.conversion.enabled",
            true,
            "Converts INT96 timestamps of files that name no time zone by the rules of java.util.TimeZone.");
    public static final Setting<Boolean> PARQUET_PROLEPTIC_DEFAULT = Setting.flag(
            "hive.parquet.date.proleptic.gregorian.default",
            false,
            "Takes the dates of parquet-mr's files that name no calendar as proleptic Gregorian.");
    public static final Setting<String> PARQUET_BINARY_AS = Setting.text(
            "hive.parquet.infer.binary.as", "binary", "The type inferred for plain Parquet bytes: binary or string.");

    private ColumnarSettings() {}
}
