package dev.skep.syntax.tree;

import dev.skep.error.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where an INSERT puts its rows. */
public sealed interface Destination {
    /**
     * INSERT INTO or INSERT OVERWRITE TABLE.
     *
     * @param columns the column list, empty if there is none
     */
    record Table(
            TableName name,
            boolean overwrite,
            @Nullable PartitionSpec partition,
            boolean ifNotExists,
            List<Identifier> columns,
            boolean byName)
            implements Destination {}

    /** INSERT OVERWRITE [LOCAL] DIRECTORY. */
    record Directory(
            String path,
            boolean local,
            @Nullable RowFormat rowFormat,
            @Nullable StoredAs storedAs,
            Position position) implements Destination {}
}
