package dev.skep.format.csv;

import dev.skep.config.Settings;
import dev.skep.format.FileSchema;
import dev.skep.format.ReadRequest;
import dev.skep.format.row.Misreads;
import dev.skep.format.row.RecordDecoder;
import dev.skep.format.row.RecordEncoder;
import dev.skep.format.row.RowCodec;
import dev.skep.format.row.TableProperties;
import dev.skep.type.Field;
import dev.skep.type.Primitive;
import java.time.ZoneId;
import java.util.List;

/** OpenCSVSerde. */
public record CsvCodec(FileSchema schema) implements RowCodec {
    /** The columns that a table has when it declares these. */
    public List<Field> columns() {
        return dialect().typed()
                ? schema.columns()
                : schema.columns().stream()
                        .map(field -> new Field(field.name(), Primitive.STRING))
                        .toList();
    }

    @Override
    public RecordDecoder decoder(ReadRequest request, Misreads misreads) {
        return new CsvDecoder(request, dialect(), misreads);
    }

    @Override
    public RecordEncoder encoder(Settings settings, ZoneId zone) {
        return new CsvEncoder(schema, dialect(), zone);
    }

    private CsvDialect dialect() {
        return CsvDialect.of(new TableProperties(schema));
    }
}
