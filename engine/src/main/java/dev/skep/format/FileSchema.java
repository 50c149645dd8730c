package dev.skep.format;

import dev.skep.type.Field;
import java.io.Serializable;
import java.util.List;

/**
 * All that the meaning of a file's bytes depends on.
 *
 * @param columns the table's columns without the partition columns. A reader gives these types, whatever the file holds
 * @param olderColumns the columns of a partition that an ALTER TABLE without CASCADE has left behind, or none. A
 *     scan reads those, and converts them to {@code columns} by position
 */
public record FileSchema(StorageFormat format, List<Field> columns, List<Field> olderColumns) implements Serializable {
    public FileSchema(StorageFormat format, List<Field> columns) {
        this(format, columns, List.of());
    }
}
