package dev.skep.format.json;

import dev.skep.config.Settings;
import dev.skep.format.FileEncoder;
import dev.skep.format.FileSchema;
import dev.skep.format.ReadRequest;
import dev.skep.format.row.Misreads;
import dev.skep.format.row.Parts;
import dev.skep.format.row.RecordDecoder;
import dev.skep.format.row.RecordEncoder;
import dev.skep.format.row.RowCodec;
import dev.skep.format.row.TableProperties;
import dev.skep.format.row.TimestampPatterns;
import dev.skep.type.Field;
import dev.skep.type.StructType;
import dev.skep.vector.StructVector;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** JsonSerDe, with the properties that a table gives it. */
public final class JsonCodec implements RowCodec {
    final boolean base64;
    final boolean ignoreExtra;
    final boolean emptyLineIsNull;
    final @Nullable TimestampPatterns timestampPatterns;
    private final List<Field> columns;

    public JsonCodec(FileSchema schema) {
        TableProperties properties = new TableProperties(schema);
        columns = schema.columns();
        base64 = !properties.text("json.binary.format", "base64").equalsIgnoreCase("rawstring");
        ignoreExtra = properties.flag("text.ignore.extra.fields", true);
        emptyLineIsNull = properties.flag("text.null.empty.line", false);
        String formats = properties.text("timestamp.formats");
        timestampPatterns = formats == null ? null : new TimestampPatterns(formats);
    }

    @Override
    public RecordDecoder decoder(ReadRequest request, Misreads misreads) {
        return new JsonDecoder(request, this, misreads);
    }

    @Override
    public RecordEncoder encoder(Settings settings, ZoneId zone) {
        JsonValuePrinter printer = new JsonValuePrinter(new StructType(columns), base64, zone);
        return (batch, out) -> {
            StructVector rows = Parts.asStruct(batch);
            for (int row = 0; row < batch.size(); row++) {
                printer.print(rows, row, out);
                out.write('\n');
                out.finish();
            }
            return FileEncoder.Fidelity.ROWS;
        };
    }
}
