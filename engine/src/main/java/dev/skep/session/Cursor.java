package dev.skep.session;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A cursor over a result. Columns count from 0. */
public interface Cursor extends AutoCloseable {
    /** The type is spelled as DESCRIBE prints it. */
    record Column(String name, String type) {}

    List<Column> columns();

    /** Moves to the next row, and says whether there is one. */
    boolean next();

    /** The value as Hive prints it, or null for NULL. */
    @Nullable
    String text(int column);

    /** The same as bytes, which keeps a BINARY value whole. */
    byte @Nullable [] bytes(int column);

    /** The value of an integer or a DOUBLE column, without printing it. Null for NULL and for other types. */
    default @Nullable Number number(int column) {
        return null;
    }

    @Override
    void close();
}
