package dev.skep.format.row;

import dev.skep.format.ReadRequest;
import dev.skep.vector.Batch;
import dev.skep.vector.BytesVector;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Where the wanted fields of some records lie, column by column. A field that ends before it starts is missing. */
public final class FieldTable {
    /** For each column of the schema, its place in the table, or -1. */
    private final int[] slots;

    private final int[] wanted;
    private int[] bounds = new int[0];

    public FieldTable(ReadRequest request) {
        slots = new int[request.schema().columns().size()];
        Arrays.fill(slots, -1);
        wanted = new int[request.columns().size()];
        for (int i = 0; i < wanted.length; i++) {
            int column = request.columns().get(i);
            slots[column] = slots[column] < 0 ? i : slots[column];
            wanted[i] = slots[column];
        }
    }

    /** Makes every field of that many records missing. */
    public void reset(int records) {
        int length = 2 * records * wanted.length;
        if (bounds.length < length) {
            bounds = new int[length];
        }
        for (int i = 0; i < length; i += 2) {
            bounds[i] = 0;
            bounds[i + 1] = -1;
        }
    }

    /** Makes every field of one record missing. */
    public void clear(int record) {
        for (int column = 0; column < slots.length; column++) {
            set(record, column, 0, -1);
        }
    }

    /** Notes a field by its column in the schema; one that is not wanted is ignored. */
    public void set(int record, int column, int from, int to) {
        if (column < slots.length && slots[column] >= 0) {
            int at = 2 * (record * wanted.length + slots[column]);
            bounds[at] = from;
            bounds[at + 1] = to;
        }
    }

    /** The fields of a column of the request, for rows that are counted from a record, as {@link Batch.Loader} has them. */
    public BytesVector slices(byte[] data, int column, int firstRecord, int @Nullable [] rows, int count) {
        int[] starts = new int[count];
        int[] ends = new int[count];
        for (int i = 0; i < count; i++) {
            int at = 2 * ((firstRecord + (rows == null ? i : rows[i])) * wanted.length + wanted[column]);
            starts[i] = bounds[at];
            ends[i] = bounds[at + 1];
        }
        return new BytesVector(count, null, data, starts, ends);
    }
}
