package dev.skep.jdbc;

import dev.skep.session.BatchCursor;
import dev.skep.type.Field;
import dev.skep.type.Primitive;
import dev.skep.vector.Batch;
import dev.skep.vector.Boxing;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A result that the driver makes itself. */
final class FixedRows extends BatchCursor {
    private final List<Field> fields;
    private final List<List<@Nullable Object>> rows = new ArrayList<>();

    /** Takes names between blanks, each with {@code :type} after it unless it is a string. */
    FixedRows(String header) {
        fields = Stream.of(header.split("\\s+"))
                .map(column -> (column + ":string").split(":"))
                .map(parts -> new Field(parts[0], Primitive.valueOf(parts[1].toUpperCase(Locale.ROOT))))
                .toList();
    }

    /** Adds a row whose other values are NULL. */
    void add(@Nullable Object... first) {
        rows.add(Arrays.<@Nullable Object>asList(Arrays.copyOf(first, fields.size())));
    }

    /** Sets a value of the last row. */
    FixedRows put(String column, @Nullable Object value) {
        rows.getLast().set(Field.names(fields).indexOf(column), value);
        return this;
    }

    @Override
    public List<Field> fields() {
        return fields;
    }

    @Override
    public List<Column> columns() {
        return Column.of(fields);
    }

    @Override
    public ZoneId zone() {
        return ZoneOffset.UTC;
    }

    @Override
    public @Nullable Batch takeBatch() {
        rows.forEach(
                row -> row.replaceAll(value -> value instanceof Number number ? (Object) number.longValue() : value));
        Batch batch = rows.isEmpty()
                ? null
                : Boxing.batch(fields.stream().map(Field::type).toList(), rows);
        rows.clear();
        return batch;
    }

    @Override
    public void close() {}
}
