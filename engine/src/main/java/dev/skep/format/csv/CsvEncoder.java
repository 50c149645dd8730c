package dev.skep.format.csv;

import dev.skep.format.FileEncoder;
import dev.skep.format.FileSchema;
import dev.skep.format.delimited.Dialect;
import dev.skep.format.delimited.FieldPrinter;
import dev.skep.format.row.RecordEncoder;
import dev.skep.format.row.TableProperties;
import dev.skep.type.Type;
import dev.skep.vector.Batch;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.BytesVector;
import java.time.ZoneId;

/** Writes every field in quotes, as Hive does, and NULL as nothing. */
final class CsvEncoder implements RecordEncoder {
    private final CsvDialect dialect;
    private final FieldPrinter[] printers;
    /** What stands for the point in each column. */
    private final byte[] points;

    private final byte beforeQuote;

    CsvEncoder(FileSchema schema, CsvDialect dialect, ZoneId zone) {
        this.dialect = dialect;
        TableProperties properties = new TableProperties(schema);
        beforeQuote = dialect.quote() == '"'
                        && properties.text(CsvDialect.ESCAPE, "\"").startsWith("\"")
                ? dialect.quote()
                : dialect.escape();
        printers = new FieldPrinter[schema.columns().size()];
        points = new byte[printers.length];
        for (int i = 0; i < printers.length; i++) {
            Type type = schema.columns().get(i).type();
            printers[i] = new FieldPrinter(type, Dialect.ofCutFields(null), zone);
            points[i] = Spelling.of(type, properties).point();
        }
    }

    @Override
    public FileEncoder.Fidelity encode(Batch batch, BytesBuilder out) {
        BytesVector[] columns = new BytesVector[printers.length];
        for (int i = 0; i < columns.length; i++) {
            columns[i] = printers[i].printAll(batch.column(i).flat());
        }
        for (int row = 0; row < batch.size(); row++) {
            for (int i = 0; i < columns.length; i++) {
                if (!columns[i].isNull(row)) {
                    quote(columns[i].data(), columns[i].start(row), columns[i].end(row), points[i], out);
                } else if (dialect.typed()) {
                    // A line with nothing on it would be no row.
                    quote(columns[i].data(), 0, 0, points[i], out);
                }
                out.write(i + 1 < columns.length ? dialect.separator() : '\n');
            }
            out.finish();
        }
        return FileEncoder.Fidelity.ROWS;
    }

    private void quote(byte[] data, int from, int to, byte point, BytesBuilder out) {
        byte[] line = out.room(2L * (to - from) + 2);
        int at = out.position();
        line[at++] = dialect.quote();
        for (int i = from; i < to; i++) {
            byte b = data[i];
            if (b == dialect.quote() || b == dialect.escape()) {
                line[at++] = b == dialect.quote() ? beforeQuote : b;
            }
            line[at++] = b == '.' ? point : b;
        }
        line[at++] = dialect.quote();
        out.moveTo(at);
    }
}
