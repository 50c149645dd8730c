package dev.skep.format;

import dev.skep.config.Settings;
import dev.skep.error.SkepException;
import dev.skep.error.Warnings;
import dev.skep.format.avro.AvroFormat;
import dev.skep.format.columnar.ColumnarFormat;
import dev.skep.format.csv.CsvInference;
import dev.skep.format.json.JsonInference;
import dev.skep.storage.DataFile;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Works out the format and the columns of files from the files themselves. */
public final class Inference {
    private Inference() {}

    /**
     * The schema of the first of some files, which are not empty.
     *
     * @param formatName CSV, JSON or a name that STORED AS takes; null to go by the file's content
     * @param properties what the user has said about the files
     */
    public static FileSchema of(
            @Nullable String formatName,
            List<DataFile> files,
            Map<String, String> properties,
            Settings settings,
            Warnings warnings) {
        DataFile file = files.getFirst();
        String kind = formatName == null ? kindOf(file, properties) : formatName.toUpperCase(Locale.ROOT);
        boolean json = kind.equals("JSON") || kind.equals("JSONFILE");
        if (json || kind.equals("CSV")) {
            BadFiles.requireContainer(file, Container.TEXT);
            return json ? JsonInference.of(file, properties) : CsvInference.of(files, properties, warnings);
        }
        StorageFormat format = Formats.storedAs(kind, settings);
        BadFiles.requireContainer(file, Container.ofInputFormat(format.inputFormat()));
        return switch (Formats.of(format)) {
            case ColumnarFormat columnar -> new FileSchema(format, columnar.infer(file, settings));
            case AvroFormat _ -> new FileSchema(format, AvroFormat.columns(file));
            default ->
                throw SkepException.notSupported("inferring the columns of " + file.location()
                        + ", which is not CSV, JSON, ORC, Parquet or Avro,");
        };
    }

    private static String kindOf(DataFile file, Map<String, String> properties) {
        Container container = Container.ofFile(file);
        return container != Container.TEXT
                ? container.storedAs()
                : JsonInference.looksLikeJson(file, properties) ? "JSON" : "CSV";
    }
}
