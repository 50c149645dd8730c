package dev.skep.session;

import dev.skep.type.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A cursor over a result. Columns count from 0. */
public interface Cursor extends AutoCloseable {
    /** The type is spelled as DESCRIBE prints it. */
    record Column(String name, String type) {
        public static List<Column> of(List<Field> fields) {
            return fields.stream()
                    .map(field -> new Column(field.name(), field.type().toString()))
                    .toList();
        }
    }

    List<Column> columns();

    /** Moves to the next row, and says whether there is one. */
    boolean next();

    /** The value as Hive prints it, or null for NULL. */
    @Nullable
    String text(int column);

    /** The same as bytes, which keeps a BINARY value whole. */
    byte @Nullable [] bytes(int column);

    /** Adds the value's text to a line. Returns false for NULL, which adds nothing. */
    default boolean appendTo(LineBuffer line, int column) {
        byte[] bytes = bytes(column);
        if (bytes != null) {
            line.append(bytes);
        }
        return bytes != null;
    }

    @Override
    void close();
}
