package dev.skep.format.json;

import dev.skep.format.ReadRequest;
import dev.skep.format.row.FieldTable;
import dev.skep.format.row.Misreads;
import dev.skep.format.row.RecordDecoder;
import dev.skep.format.row.Rejections;
import dev.skep.type.Field;
import dev.skep.vector.Batch;
import dev.skep.vector.BytesVector;
import dev.skep.vector.Vector;
import dev.skep.vector.VectorBuilder;
import dev.skep.vector.text.Digits;
import org.jspecify.annotations.Nullable;

/** Checks each record and notes where its wanted members are; a column is parsed when it is asked for. */
final class JsonDecoder implements RecordDecoder, Batch.Loader {
    private final JsonOptions options;
    private final Misreads misreads;
    private final FieldTable table;
    private final MemberNames members;
    private final Field[] columns;
    private final JsonValueParser[] parsers;
    private final Rejections[] rejections;
    private byte[] data = new byte[0];
    private int firstRecord;
    /** One note for each block is enough, as many tables declare only some of their members. */
    private boolean metUndeclared;

    JsonDecoder(ReadRequest request, JsonOptions options, Misreads misreads) {
        this.options = options;
        this.misreads = misreads;
        if (options.inferred) {
            misreads.countCuts();
        }
        table = new FieldTable(request);
        members = new MemberNames(request.schema().columns(), options);
        columns =
                request.columns().stream().map(request.schema().columns()::get).toArray(Field[]::new);
        parsers = new JsonValueParser[columns.length];
        rejections = new Rejections[columns.length];
        for (int i = 0; i < columns.length; i++) {
            rejections[i] = new Rejections(columns[i], misreads);
            parsers[i] = new JsonValueParser(columns[i].type(), options, request.zone(), rejections[i]);
        }
    }

    @Override
    public void accept(BytesVector records) {
        metUndeclared = false;
        data = records.data();
        table.reset(records.size());
        for (int record = 0; record < records.size(); record++) {
            try {
                cut(record, Digits.trimStart(data, records.start(record), records.end(record)), records.end(record));
            } catch (JsonText.Malformed e) {
                if (!options.malformedIsNull) {
                    throw misreads.failure(record, String.valueOf(e.getMessage()));
                }
                table.clear(record);
                misreads.row(
                        record,
                        "held no JSON object and became NULLs",
                        () -> "To fail instead, unset 'ignore.malformed.json'");
            }
        }
    }

    private void cut(int record, int from, int to) {
        if (from == to) {
            if (options.emptyLineIsNull) {
                return;
            }
            if (!options.openX && !options.inferred) {
                throw new JsonText.Malformed(
                        "the line is empty. To read such lines as NULLs, set 'text.null.empty.line'='true'");
            }
            misreads.blankRow(record);
            return;
        }
        JsonText.Items items = JsonText.members(data, from, to);
        for (int ordinal = 0; items.next(); ordinal++) {
            int column = members.find(data, items, ordinal);
            if (column >= 0) {
                table.set(record, column, items.start, items.end);
            } else if (!metUndeclared) {
                metUndeclared = true;
                misreads.lose(record, "a member that the table has no column for");
            }
        }
        int rest = Digits.trimStart(data, items.end, to);
        if (rest < to && !(rest + 1 == to && data[rest] == ',')) {
            misreads.row(
                    record,
                    "had text after the JSON object, which was ignored",
                    () -> "Put each object on a line of its own");
        }
    }

    @Override
    public Batch rows(int first, int count) {
        firstRecord = first;
        for (Rejections column : rejections) {
            column.startBatch(first);
        }
        return Batch.lazy(count, columns.length, this);
    }

    @Override
    public Vector load(int column, int @Nullable [] rows, int count) {
        BytesVector values = table.slices(data, column, firstRecord, rows, count);
        VectorBuilder out = VectorBuilder.of(columns[column].type(), count);
        for (int i = 0; i < count; i++) {
            int row = rows == null ? i : rows[i];
            rejections[column].at(row);
            try {
                parsers[column].parse(data, values.start(i), values.end(i), out);
            } catch (JsonText.Malformed e) {
                throw misreads.failure(firstRecord + row, "column '" + columns[column].name() + "': " + e.getMessage());
            }
        }
        return out.build();
    }
}
