package dev.skep.format;

import dev.skep.config.Settings;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.format.avro.AvroFormat;
import dev.skep.format.binary.BinaryCodec;
import dev.skep.format.columnar.ColumnarFormat;
import dev.skep.format.csv.CsvCodec;
import dev.skep.format.delimited.DelimitedCodec;
import dev.skep.format.json.JsonCodec;
import dev.skep.format.regex.RegexCodec;
import dev.skep.format.row.RowCodec;
import dev.skep.type.Field;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Finds formats by the names that Hive has for them. Only the format that is asked for is loaded. */
public final class Formats {
    private Formats() {}

    public static FileFormat of(StorageFormat format) {
        return Container.ofInputFormat(format.inputFormat()).format(format);
    }

    /** The SerDe of a format that keeps each row in a record of its own. */
    public static RowCodec rowCodec(FileSchema schema) {
        return switch (SerDe.of(schema.format().serde())) {
            case LAZY_SIMPLE, MULTI_DELIMIT -> new DelimitedCodec(schema);
            case OPEN_CSV -> new CsvCodec(schema);
            case JSON, OPENX_JSON -> new JsonCodec(schema);
            case LAZY_BINARY ->
                new BinaryCodec(
                        schema.columns(),
                        Container.ofInputFormat(schema.format().inputFormat()) == Container.TEXT);
            case REGEX -> new RegexCodec(schema);
            default ->
                throw SkepException.notSupported("the SerDe " + schema.format().serde() + " with the input format "
                        + schema.format().inputFormat());
        };
    }

    /** What {@code STORED AS name} stands for. */
    public static StorageFormat storedAs(String name, Settings settings) {
        if (name.equalsIgnoreCase("JSONFILE")) {
            return StorageFormat.of(SerDe.JSON.className(), Container.TEXT, Map.of());
        }
        StringJoiner known = new StringJoiner(", ", "", " and JSONFILE");
        for (Container container : Container.values()) {
            if (name.equalsIgnoreCase(container.storedAs()) || name.equalsIgnoreCase(container.name() + "FILE")) {
                return StorageFormat.of(container.defaultSerDe(settings), container, Map.of());
            }
            known.add(container.storedAs());
        }
        throw new SkepException(
                ErrorCode.INVALID_STATEMENT, "'" + name + "' is not a file format. The formats are " + known);
    }

    /**
     * The columns that a table of this format has when it declares these: OpenCSVSerde makes them all strings, and an
     * Avro schema replaces them. Refuses classes, properties and types that the format cannot take.
     */
    public static List<Field> columns(StorageFormat format, List<Field> declared) {
        Container.ofInputFormat(format.inputFormat());
        Container.ofOutputFormat(format.outputFormat());
        return switch (SerDe.of(format.serde())) {
            case OPEN_CSV -> new CsvCodec(new FileSchema(format, declared)).columns();
            case LAZY_SIMPLE, MULTI_DELIMIT -> new DelimitedCodec(new FileSchema(format, declared)).columns();
            case AVRO -> AvroFormat.columns(new FileSchema(format, declared));
            case REGEX -> new RegexCodec(new FileSchema(format, declared)).columns();
            case JSON, OPENX_JSON -> new JsonCodec(new FileSchema(format, declared)).columns();
            case ORC, PARQUET -> {
                if (of(format) instanceof ColumnarFormat columnar) {
                    columnar.checkTypes(declared);
                }
                yield declared;
            }
            default -> declared;
        };
    }

    /** The comments of a table's columns: those that it declares, and over them the docs of an Avro schema. */
    public static Map<String, String> comments(StorageFormat format, Map<String, String> declared) {
        return SerDe.of(format.serde()) == SerDe.AVRO ? AvroFormat.comments(format, declared) : declared;
    }
}
