package dev.skep.command;

import dev.skep.type.Field;
import dev.skep.type.Primitive;
import dev.skep.type.ValueOrder;
import dev.skep.vector.Batch;
import dev.skep.vector.Boxing;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows that a statement returns, read once by one thread. Closing it early stops the work. */
public interface Result extends AutoCloseable {
    /** The result of a statement that returns no rows, and so has no columns. */
    Result NONE = changed(0);

    List<Field> columns();

    /** The next rows, or null after the last. A batch stays valid. */
    @Nullable
    Batch next();

    /** Whether {@link #next} would return without waiting for the statement's threads. */
    default boolean isReady() {
        return true;
    }

    @Override
    void close();

    /** The number of rows that the statement inserted, updated or deleted. */
    default long changedRows() {
        return 0;
    }

    /** The result of a statement that wrote rows. */
    static Result changed(long rows) {
        return new RowCount(rows);
    }

    /** One column of text. */
    static Result lines(String column, List<String> lines) {
        return of(
                List.of(new Field(column, Primitive.STRING)),
                lines.stream().map(List::of).toList());
    }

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
