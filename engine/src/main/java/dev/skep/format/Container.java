package dev.skep.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.skep.config.FormatSettings;
import dev.skep.config.Settings;
import dev.skep.error.SkepException;
import dev.skep.format.avro.AvroFormat;
import dev.skep.format.orc.OrcFormat;
import dev.skep.format.orc.acid.AcidFormat;
import dev.skep.format.parquet.ParquetFormat;
import dev.skep.format.rc.RcFormat;
import dev.skep.format.sequence.SequenceFormat;
import dev.skep.format.text.TextFormat;
import dev.skep.storage.DataFile;
import dev.skep.storage.InputFile;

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

    private static final int HEAD_BYTES = 4;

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

    /** Whether a file names its own columns and their types. */
    public boolean carriesSchema() {
        return switch (this) {
            case TEXT, SEQUENCE, RC -> false;
            case AVRO, ORC, PARQUET -> true;
        };
    }

    /** The SerDe of a table that names none. */
    String defaultSerDe(Settings settings) {
        return switch (this) {
            case TEXT, SEQUENCE -> settings.get(FormatSettings.DEFAULT_SERDE);
            case RC -> settings.get(FormatSettings.RCFILE_SERDE);
            case AVRO -> SerDe.AVRO.className();
            case ORC -> SerDe.ORC.className();
            case PARQUET -> SerDe.PARQUET.className();
        };
    }

    FileFormat format(StorageFormat storage) {
        return switch (this) {
            case TEXT -> new TextFormat();
            case SEQUENCE -> new SequenceFormat();
            case RC -> new RcFormat();
            case AVRO -> new AvroFormat();
            case ORC -> storage.acid() == null ? new OrcFormat() : new AcidFormat(storage.acid());
            case PARQUET -> new ParquetFormat();
        };
    }

    /** The container that a file's magic bytes name; text has none. */
    public static Container ofFile(DataFile file) {
        if (file.size() < HEAD_BYTES) {
            return TEXT;
        }
        try (InputFile in = InputFile.open(file)) {
            String head = word(in, 0);
            String tail = word(in, file.size() - HEAD_BYTES);
            if (head.equals("PAR1") && tail.equals("PAR1")) {
                return PARQUET;
            }
            if (head.startsWith("ORC") && tail.startsWith("ORC") && file.size() > 2 * HEAD_BYTES) {
                return ORC;
            }
            return switch (head) {
                case "Obj\1" -> AVRO;
                case "RCF\1" -> RC;
                case "SEQ\6" -> isOldRcFile(in) ? RC : SEQUENCE;
                default -> TEXT;
            };
        }
    }

    /** The first RCFiles were SequenceFiles with keys of a class of their own. */
    private static boolean isOldRcFile(InputFile in) {
        byte[] head = new byte[(int) Math.min(64, in.file().size())];
        in.read(0, head, 0, head.length);
        return new String(head, ISO_8859_1).contains("RCFile$KeyBuffer");
    }

    private static String word(InputFile in, long position) {
        byte[] word = new byte[HEAD_BYTES];
        in.read(position, word, 0, HEAD_BYTES);
        return new String(word, ISO_8859_1);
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
