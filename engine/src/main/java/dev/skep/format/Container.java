package dev.skep.format;

import dev.skep.error.SkepException;

/** The kinds of file that hold rows, each known by Hadoop's names for the classes that read and write it. */
public enum Container {
    TEXT("org.apache.hadoop.mapred.TextInputFormat", "org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat"),
    SEQUENCE(
            "org.apache.hadoop.mapred.SequenceFileInputFormat",
            "org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat"),
    RC("org.apache.hadoop.hive.ql.io.RCFileInputFormat", "org.apache.hadoop.hive.ql.io.RCFileOutputFormat"),
    AVRO(
            "org.apache.hadoop.hive.ql.io.avro.AvroContainerInputFormat",
            "org.apache.hadoop.hive.ql.io.avro.AvroContainerOutputFormat"),
    ORC("org.apache.hadoop.hive.ql.io.orc.OrcInputFormat", "org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat"),
    PARQUET(
            "org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat",
            "org.apache.hadoop.hive.ql.io.parquet.MapredParquetOutputFormat");

    private final String inputFormat;
    private final String outputFormat;

    Container(String inputFormat, String outputFormat) {
        this.inputFormat = inputFormat;
        this.outputFormat = outputFormat;
    }

    public String inputFormat() {
        return inputFormat;
    }

    public String outputFormat() {
        return outputFormat;
    }

    /** The name after STORED AS. */
    public String storedAs() {
        return this == TEXT || this == SEQUENCE || this == RC ? name() + "FILE" : name();
    }

    /** A file of this kind, in words. */
    String noun() {
        return switch (this) {
            case TEXT -> "a text file";
            case SEQUENCE -> "a SequenceFile";
            case RC -> "an RCFile";
            case AVRO -> "an Avro file";
            case ORC -> "an ORC file";
            case PARQUET -> "a Parquet file";
        };
    }

    public static Container ofInputFormat(String className) {
        for (Container container : values()) {
            if (container.inputFormat.equals(className)) {
                return container;
            }
        }
        return switch (className) {
            case "parquet.hive.DeprecatedParquetInputFormat", "parquet.hive.MapredParquetInputFormat" -> PARQUET;
            default -> throw SkepException.notSupported("the input format " + className);
        };
    }

    public static Container ofOutputFormat(String className) {
        for (Container container : values()) {
            if (container.outputFormat.equals(className)) {
                return container;
            }
        }
        return switch (className) {
            case "org.apache.hadoop.hive.ql.io.IgnoreKeyTextOutputFormat",
                    "org.apache.hadoop.mapred.TextOutputFormat" -> TEXT;
            case "org.apache.hadoop.mapred.SequenceFileOutputFormat" -> SEQUENCE;
            case "parquet.hive.DeprecatedParquetOutputFormat", "parquet.hive.MapredParquetOutputFormat" -> PARQUET;
            default -> throw SkepException.notSupported("the output format " + className);
        };
    }
}
