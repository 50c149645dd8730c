package dev.skep.vector;

import dev.skep.type.Type;
import java.util.List;

/** Copies rows into one growing batch. */
public final class BatchBuilder {
    private final VectorBuilder[] columns;
    private int size;

    public BatchBuilder(List<Type> types, int capacity) {
        columns = VectorBuilder.of(types, capacity);
    }

    public void add(Batch batch) {
        for (int i = 0; i < columns.length; i++) {
            columns[i].addAll(batch.column(i));
        }
        size += batch.size();
    }

    public int size() {
        return size;
    }

    public long bytes() {
        return build().bytes();
    }

    /** The rows so far, in flat vectors and without a copy. */
    public Batch build() {
        Vector[] built = new Vector[columns.length];
        for (int i = 0; i < built.length; i++) {
            built[i] = columns[i].build();
        }
        return Batch.of(size, built);
    }
}
