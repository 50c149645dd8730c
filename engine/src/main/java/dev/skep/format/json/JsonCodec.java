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
import dev.skep.type.Field;
import dev.skep.type.StructType;
import dev.skep.vector.StructVector;
import java.time.ZoneId;
import java.util.List;

/** JsonSerDe, with the properties that a table gives it. */
public final class JsonCodec implements RowCodec {
    private final List<Field> columns;
    private final JsonOptions options;

    public JsonCodec(FileSchema schema) {
        columns = schema.columns();
        options = new JsonOptions(schema);
    }

    public List<Field> columns() {
        return columns;
    }

    @Override
    public RecordDecoder decoder(ReadRequest request, Misreads misreads) {
        return new JsonDecoder(request, options, misreads);
    }

    @Override
    public RecordEncoder encoder(Settings settings, ZoneId zone) {
        JsonValuePrinter printer = new JsonValuePrinter(new StructType(columns), options, zone);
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
