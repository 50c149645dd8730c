package dev.skep.format;

import dev.skep.type.Field;
import java.io.Serializable;
import java.util.List;

/**
 * All that the meaning of a file's bytes depends on.
 *
 * @param columns the table's columns without the partition columns. A reader gives these types, whatever the file holds
 */
public record FileSchema(StorageFormat format, List<Field> columns) implements Serializable {}
