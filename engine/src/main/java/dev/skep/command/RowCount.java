package dev.skep.command;

import dev.skep.type.Field;
import dev.skep.vector.Batch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A result without rows. */
record RowCount(long changedRows) implements Result {
    @Override
    public List<Field> columns() {
        return List.of();
    }

    @Override
    public @Nullable Batch next() {
        return null;
    }

    @Override
    public void close() {}
}
