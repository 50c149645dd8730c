package dev.skep.format.columnar;

import dev.skep.config.EngineSettings;
import dev.skep.config.Settings;
import dev.skep.error.Warnings;
import dev.skep.filter.Domain;
import dev.skep.format.FileFormat;
import dev.skep.format.FileScanner;
import dev.skep.format.FileSchema;
import dev.skep.format.Formats;
import dev.skep.format.ReadRequest;
import dev.skep.format.RowWriter;
import dev.skep.format.Split;
import dev.skep.format.SplitReader;
import dev.skep.format.StorageFormat;
import dev.skep.storage.DataFile;
import dev.skep.type.Field;
import dev.skep.type.Type;
import dev.skep.vector.Batch;
import dev.skep.vector.Boxing;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** One file of a format, written and read through the interfaces that the engine uses. */
public record TableFile(Path path, FileSchema schema) implements AutoCloseable {
    public static TableFile of(String format, List<Field> columns, Map<String, String> properties) throws IOException {
        StorageFormat storage = Formats.storedAs(format, Settings.DEFAULTS);
        return new TableFile(
                Files.createTempFile("skep", format),
                new FileSchema(
                        new StorageFormat(storage.serde(), storage.inputFormat(), storage.outputFormat(), properties),
                        columns));
    }

    public FileFormat format() {
        return Formats.of(schema.format());
    }

    public void write(List<List<Object>> rows, int batchRows) throws IOException {
        List<Type> types = schema.columns().stream().map(Field::type).toList();
        try (OutputStream out = Files.newOutputStream(path)) {
            RowWriter writer =
                    format().encode(schema, Settings.DEFAULTS, ZoneOffset.UTC).open(out);
            for (int from = 0; from < rows.size(); from += batchRows) {
                writer.write(Boxing.batch(types, rows.subList(from, Math.min(rows.size(), from + batchRows))));
            }
            writer.finish();
        }
    }

    public List<List<Object>> read() {
        return read(Map.of(), Long.MAX_VALUE, 700, _ -> true);
    }

    /** The rows that the domains leave, with null for those of a batch that is not {@code wanted} by its number. */
    public List<List<Object>> read(Map<Integer, Domain> domains, long splitBytes, int batchRows, IntPredicate wanted) {
        List<Integer> all = IntStream.range(0, schema.columns().size()).boxed().toList();
        Settings settings = Settings.DEFAULTS.with(EngineSettings.BATCH_ROWS.key(), Integer.toString(batchRows));
        FileScanner scanner =
                format().scan(new ReadRequest(schema, all, domains, settings, ZoneOffset.UTC, new Warnings()));
        List<List<Object>> rows = new ArrayList<>();
        int number = 0;
        try (SplitReader reader = scanner.reader()) {
            for (Split split : scanner.split(DataFile.of(path), splitBytes)) {
                reader.open(split);
                for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
                    boolean loaded = wanted.test(number++);
                    for (int row = 0; row < batch.size(); row++) {
                        rows.add(loaded ? row(batch, row) : null);
                    }
                }
            }
        }
        return rows;
    }

    private List<Object> row(Batch batch, int row) {
        return IntStream.range(0, batch.width())
                .mapToObj(i -> Boxing.get(schema.columns().get(i).type(), batch.column(i), row))
                .toList();
    }

    @Override
    public void close() throws IOException {
        Files.delete(path);
    }
}
