package dev.skep.format.avro;

import dev.skep.config.FormatSettings;
import dev.skep.config.Settings;
import dev.skep.error.SkepException;
import dev.skep.format.Damage;
import dev.skep.format.FileSchema;
import dev.skep.format.Formats;
import dev.skep.format.ReadRequest;
import dev.skep.format.RowWriter;
import dev.skep.format.SerDe;
import dev.skep.format.Split;
import dev.skep.format.SplitReader;
import dev.skep.format.StorageFormat;
import dev.skep.format.row.TableProperties;
import dev.skep.format.sync.SyncedFormat;
import dev.skep.format.sync.SyncedOutput;
import dev.skep.storage.DataFile;
import dev.skep.storage.Locations;
import dev.skep.storage.remote.RemoteClients;
import dev.skep.type.Field;
import dev.skep.type.StructType;
import java.io.IOException;
import java.nio.file.Files;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Avro tables. Their schema is in a property, in a file that a property names, or derived from their columns. */
public final class AvroFormat extends SyncedFormat {
    static final String MAGIC = "Obj\1";
    static final String SCHEMA = "avro.schema";
    static final String CODEC = "avro.codec";
    static final String WRITER_ZONE = "writer.time.zone";
    static final String LEGACY_ZONE = "writer.zone.conversion.legacy";
    static final String PROLEPTIC = "writer.proleptic";

    /** The columns of a table that declares these. */
    public static List<Field> columns(FileSchema declared) {
        String given = givenSchema(declared);
        return columnsOf(SchemaParser.parse(given != null ? given : SchemaText.of(declared.columns())));
    }

    public static Map<String, String> comments(StorageFormat format, Map<String, String> declared) {
        Map<String, String> comments = new TreeMap<>(declared);
        String given = givenSchema(new FileSchema(format, List.of()));
        Schema schema = given == null ? null : SchemaParser.parse(given);
        for (int i = 0; schema != null && i < schema.parts().size(); i++) {
            comments.remove(schema.fieldName(i));
            if (schema.field(i).get("doc") instanceof String doc) {
                comments.put(schema.fieldName(i), doc);
            }
        }
        return comments;
    }

    private static List<Field> columnsOf(Schema schema) {
        Schema.require(schema.kind() == Schema.Kind.RECORD, "a table's schema must be a record");
        return ((StructType) schema.type()).fields();
    }

    /** The columns that a file was written with. */
    public static List<Field> columns(DataFile file) {
        StorageFormat format = Formats.storedAs("AVRO", Settings.DEFAULTS);
        ReadRequest nothing = ReadRequest.ofNothing(new FileSchema(format, List.of()));
        try (AvroReader reader = new AvroReader(nothing, null)) {
            reader.open(new Split(file, 0, file.size()));
            return columnsOf(reader.writtenSchema());
        }
    }

    private static @Nullable String givenSchema(FileSchema schema) {
        TableProperties properties = new TableProperties(schema);
        String literal = properties.text("avro.schema.literal", "none");
        String url = properties.text("avro.schema.url", "none");
        if (!literal.equals("none") || url.equals("none")) {
            return literal.equals("none") ? null : literal;
        }
        try {
            return Files.readString(Locations.resolve(url, RemoteClients.settings()));
        } catch (IOException e) {
            throw SkepException.io("read the Avro schema " + url, e);
        }
    }

    @Override
    protected SplitReader reader(ReadRequest request) {
        String given = givenSchema(requireAvroSerDe(request.schema()));
        return new AvroReader(request, given == null ? null : SchemaParser.parse(given));
    }

    @Override
    protected Function<SyncedOutput, RowWriter> writers(
            FileSchema schema, Settings settings, ZoneId zone, Damage damage) {
        String given = givenSchema(requireAvroSerDe(schema));
        String text = given != null ? given : SchemaText.of(schema.columns());
        ValueEncoder rows = new ValueEncoder("", SchemaParser.parse(text), new StructType(schema.columns()));
        String codecName = new TableProperties(schema)
                .text(
                        FormatSettings.AVRO_CODEC.key(),
                        settings.get(FormatSettings.COMPRESS_OUTPUT)
                                ? settings.get(FormatSettings.AVRO_CODEC)
                                : "null");
        AvroCodec codec = AvroCodec.named(codecName);
        return out -> new AvroWriter(out, text, rows, codec);
    }

    private static FileSchema requireAvroSerDe(FileSchema schema) {
        if (SerDe.of(schema.format().serde()) != SerDe.AVRO) {
            throw SkepException.notSupported("the SerDe " + schema.format().serde() + " in an Avro file");
        }
        return schema;
    }
}
