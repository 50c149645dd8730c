package dev.skep.command;

import dev.skep.type.Field;
import dev.skep.type.ValueOrder;
import dev.skep.vector.Batch;
import dev.skep.vector.Boxing;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows that a statement returns, read once by one thread. Closing it early stops the work. */
public interface Result extends AutoCloseable {
    /** The result of a statement that returns no rows, and so has no columns. */
    Result NONE = of(List.of(), List.of());

    List<Field> columns();

    /** The next rows, or null after the last. A batch stays valid. */
    @Nullable
    Batch next();

    @Override
    void close();

    /** A small result from boxed values, as {@link ValueOrder} describes them. */
    static Result of(List<Field> columns, List<? extends List<? extends @Nullable Object>> rows) {
        List<Batch> batches = rows.isEmpty()
                ? List.of()
                : List.of(Boxing.batch(columns.stream().map(Field::type).toList(), rows));
        Iterator<Batch> remaining = batches.iterator();
        return new Result() {
            @Override
            public List<Field> columns() {
                return columns;
            }

            @Override
            public @Nullable Batch next() {
                return remaining.hasNext() ? remaining.next() : null;
            }

            @Override
            public void close() {}
        };
    }
}
