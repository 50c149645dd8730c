package dev.skep.catalog;

import dev.skep.format.StorageFormat;
import dev.skep.type.Field;
import java.io.Serializable;
import java.util.List;
import java.util.Map;

/**
 * How rows are laid out in files. A partition keeps the storage that its table had when it was made.
 *
 * @param comments by column name; a table's also holds those of its partition columns
 * @param format with the SERDEPROPERTIES alone. {@link Table#schema} adds the table's properties
 */
public record Storage(
        List<Field> columns, Map<String, String> comments, StorageFormat format, Bucketing bucketing, Skew skew)
        implements Serializable {

    public Storage withColumns(List<Field> newColumns, Map<String, String> newComments) {
        return new Storage(newColumns, newComments, format, bucketing, skew);
    }

    public Storage withFormat(StorageFormat newFormat) {
        return new Storage(columns, comments, newFormat, bucketing, skew);
    }

    public Storage withBucketing(Bucketing newBucketing) {
        return new Storage(columns, comments, format, newBucketing, skew);
    }

    public Storage withSkew(Skew newSkew) {
        return new Storage(columns, comments, format, bucketing, newSkew);
    }
}
