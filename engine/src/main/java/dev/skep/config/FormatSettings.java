package dev.skep.config;

/** How files are encoded and compressed. */
public final class FormatSettings {
    public static final Setting<Boolean> COMPRESS_OUTPUT = Setting.flag(
            "hive.exec.compress.output", false, "Compresses the row-format files that a statement writes.");
    public static final Setting<String> OUTPUT_CODEC = Setting.text(
                    "mapreduce.output.fileoutputformat.compress.codec",
                    "org.apache.hadoop.io.compress.DefaultCodec",
                    "The codec of compressed text files, SequenceFiles and RCFiles.")
            .alias("mapred.output.compression.codec");
    public static final Setting<String> COMPRESSION_TYPE = Setting.text(
                    "mapreduce.output.fileoutputformat.compress.type",
                    "BLOCK",
                    "What a compressed SequenceFile compresses at once: BLOCK, RECORD or NONE.")
            .alias("mapred.output.compression.type");
    public static final Setting<String> AVRO_CODEC = Setting.text(
            "avro.output.codec", "deflate", "The codec of compressed Avro files: deflate, snappy, bzip2 or zstandard.");
    public static final Setting<Boolean> AVRO_SKIP_CONVERSION = Setting.flag(
            "hive.avro.timestamp.skip.conversion",
            false,
            "Reads timestamps as UTC from Avro files that do not name their writer's time zone.");
    public static final Setting<Boolean> AVRO_PROLEPTIC_DEFAULT = Setting.flag(
            "hive.avro.proleptic.gregorian.default",
            false,
            "Reads dates as proleptic Gregorian from Avro files that do not name their calendar.");
    public static final Setting<Boolean> AVRO_LEGACY_ZONE = Setting.flag(
            "hive.avro.timestamp.legacy.conversion.enabled",
            true,
            "Reads timestamps by Java's old zone rules from Avro files that do not name their writer's time zone.");
    public static final Setting<String> RECORD_DELIMITER = Setting.text(
            "textinputformat.record.delimiter", "", "What ends the rows of text files, if not a line break.");
    public static final Setting<Boolean> EXTENDED_BOOLEANS = Setting.flag(
            "hive.lazysimple.extended_boolean_literal",
            false,
            "Reads T, F, 1 and 0 in delimited text as truth values.");
    public static final Setting<String> DEFAULT_SERDE = Setting.text(
            "hive.default.serde",
            "org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe",
            "The SerDe of TEXTFILE and SEQUENCEFILE tables that name none.");
    public static final Setting<String> RCFILE_SERDE = Setting.text(
            "hive.default.rcfile.serde",
            "org.apache.hadoop.hive.serde2.columnar.LazyBinaryColumnarSerDe",
            "The SerDe of RCFILE tables that name none.");

    private FormatSettings() {}
}
