package dev.skep.format;

import dev.skep.error.SkepException;

/** The ways in which a row becomes bytes, each known by the name of Hive's class for it. */
public enum SerDe {
    LAZY_SIMPLE("org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe"),
    OPEN_CSV("org.apache.hadoop.hive.serde2.OpenCSVSerde"),
    JSON("org.apache.hadoop.hive.serde2.JsonSerDe"),
    OPENX_JSON("org.openx.data.jsonserde.JsonSerDe"),
    REGEX("org.apache.hadoop.hive.serde2.RegexSerDe"),
    MULTI_DELIMIT("org.apache.hadoop.hive.serde2.MultiDelimitSerDe"),
    LAZY_BINARY("org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe"),
    COLUMNAR("org.apache.hadoop.hive.serde2.columnar.ColumnarSerDe"),
    BINARY_COLUMNAR("org.apache.hadoop.hive.serde2.columnar.LazyBinaryColumnarSerDe"),
    AVRO("org.apache.hadoop.hive.serde2.avro.AvroSerDe"),
    ORC("org.apache.hadoop.hive.ql.io.orc.OrcSerde"),
    PARQUET("org.apache.hadoop.hive.ql.io.parquet.serde.ParquetHiveSerDe");

    private final String className;

    SerDe(String className) {
        this.className = className;
    }

    public String className() {
        return className;
    }

    public static SerDe of(String className) {
        for (SerDe serde : values()) {
            if (serde.className.equals(className)) {
                return serde;
            }
        }
        return switch (className) {
            case "org.apache.hive.hcatalog.data.JsonSerDe" -> JSON;
            case "org.apache.hadoop.hive.contrib.serde2.RegexSerDe" -> REGEX;
            case "org.apache.hadoop.hive.contrib.serde2.MultiDelimitSerDe" -> MULTI_DELIMIT;
            case "parquet.hive.serde.ParquetHiveSerDe" -> PARQUET;
            default -> throw SkepException.notSupported("the SerDe " + className);
        };
    }
}
