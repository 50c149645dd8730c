package dev.skep.format;

import java.io.Serializable;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a table or a partition is stored, in Hive's terms.
 *
 * @param properties the SerDe's properties together with those of the table
 * @param acid given only for the listed files of a Hive table that is fully transactional
 */
public record StorageFormat(
        String serde,
        String inputFormat,
        String outputFormat,
        Map<String, String> properties,
        @Nullable AcidState acid) implements Serializable {
    public StorageFormat(String serde, String inputFormat, String outputFormat, Map<String, String> properties) {
        this(serde, inputFormat, outputFormat, properties, null);
    }

    public static StorageFormat of(String serde, Container container, Map<String, String> properties) {
        return new StorageFormat(serde, container.inputFormat(), container.outputFormat(), properties);
    }

    public StorageFormat withAcid(@Nullable AcidState state) {
        return new StorageFormat(serde, inputFormat, outputFormat, properties, state);
    }
}
