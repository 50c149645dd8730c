package dev.skep.format;

import dev.skep.config.Settings;
import dev.skep.error.Warnings;
import dev.skep.storage.DataFile;
import dev.skep.type.Field;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.vector.Batch;
import dev.skep.vector.Boxing;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes and reads single files of one schema, without a catalog. */
record TestTable(FileSchema schema, Settings settings, Warnings warnings) {
    static TestTable of(Container container, SerDe serde, Map<String, String> properties, List<Type> types) {
        List<Field> columns = IntStream.range(0, types.size())
                .mapToObj(i -> new Field("c" + i, types.get(i)))
                .toList();
        StorageFormat format = StorageFormat.of(serde.className(), container, properties);
        return new TestTable(new FileSchema(format, columns), Settings.DEFAULTS, new Warnings());
    }

    TestTable with(String key, Object value) {
        return new TestTable(schema, settings.with(key, value.toString()), warnings);
    }

    static DataFile file(Path path, byte[] bytes) throws IOException {
        return DataFile.of(Files.write(path, bytes));
    }

    DataFile write(Path folder, List<List<@Nullable Object>> rows) throws IOException {
        FileEncoder encoder = Formats.of(schema.format()).encode(schema, settings, ZoneOffset.UTC);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        RowWriter writer = encoder.open(out);
        for (int from = 0; from < rows.size(); from += 500) {
            writer.write(Boxing.batch(
                    new StructType(schema.columns()).types(), rows.subList(from, Math.min(rows.size(), from + 500))));
        }
        writer.finish();
        return file(folder.resolve("data" + encoder.suffix()), out.toByteArray());
    }

    List<List<@Nullable Object>> read(DataFile file, long splitBytes) {
        return read(
                file,
                splitBytes,
                IntStream.range(0, schema.columns().size()).boxed().toList());
    }

    /** Loads the odd rows of each column and then all of it, as a filter and a later operator might. */
    List<List<@Nullable Object>> read(DataFile file, long splitBytes, List<Integer> columns) {
        FileScanner scanner = Formats.of(schema.format())
                .scan(new ReadRequest(schema, columns, Map.of(), settings, ZoneOffset.UTC, warnings));
        List<List<@Nullable Object>> rows = new ArrayList<>();
        try (SplitReader reader = scanner.reader()) {
            for (Split split : scanner.split(file, splitBytes)) {
                reader.open(split);
                for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
                    addRows(batch, columns, rows);
                }
            }
        }
        return rows;
    }

    private void addRows(Batch batch, List<Integer> columns, List<List<@Nullable Object>> rows) {
        int[] odd = IntStream.range(0, batch.size() / 2).map(i -> 2 * i + 1).toArray();
        Batch oddRows = batch.select(odd, odd.length);
        for (int i = 0; i < columns.size() && odd.length > 0; i++) {
            oddRows.column(i);
        }
        for (int row = 0; row < batch.size(); row++) {
            List<@Nullable Object> values = new ArrayList<>();
            for (int i = 0; i < columns.size(); i++) {
                Type type = schema.columns().get(columns.get(i)).type();
                values.add(
                        row % 2 == 1
                                ? Boxing.get(type, oddRows.column(i), row / 2)
                                : Boxing.get(type, batch.column(i), row));
            }
            rows.add(values);
        }
    }
}
