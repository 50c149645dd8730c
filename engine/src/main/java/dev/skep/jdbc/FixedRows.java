package dev.skep.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.session.Cursor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A result that the driver makes itself. */
final class FixedRows implements Cursor {
    private final List<Column> columns;
    private final List<List<@Nullable Object>> rows = new ArrayList<>();
    private int row = -1;

    /** Takes names between blanks, each with {@code :type} after it unless it is a string. */
    FixedRows(String header) {
        columns = Stream.of(header.split("\\s+"))
                .map(column -> (column + ":string").split(":"))
                .map(parts -> new Column(parts[0], parts[1]))
                .toList();
    }

    /** Adds a row whose other values are NULL. */
    void add(@Nullable Object... first) {
        rows.add(Arrays.<@Nullable Object>asList(Arrays.copyOf(first, columns.size())));
    }

    /** Sets a value of the last row. */
    FixedRows put(String column, @Nullable Object value) {
        rows.getLast().set(columns.stream().map(Column::name).toList().indexOf(column), value);
        return this;
    }

    @Override
    public List<Column> columns() {
        return columns;
    }

    @Override
    public boolean next() {
        return ++row < rows.size();
    }

    @Override
    public @Nullable String text(int column) {
        return Objects.toString(rows.get(row).get(column), null);
    }

    @Override
    public byte @Nullable [] bytes(int column) {
        String text = text(column);
        return text == null ? null : text.getBytes(UTF_8);
    }

    @Override
    public void close() {}
}
