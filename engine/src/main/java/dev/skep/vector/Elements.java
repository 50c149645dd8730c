package dev.skep.vector;

import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.vector.key.KeyTable;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The elements of some lists, one after another.
 *
 * @param rows for each element the row of its list; {@link #toLists} needs them in order
 */
public record Elements(int count, int[] rows, FlatVector values) {
    /** A NULL list has none. Where the lists already lie one after another, their elements are not copied. */
    public static Elements of(ListVector lists, int size) {
        int count = 0;
        boolean adjacent = true;
        for (int row = 0; row < size; row++) {
            int length = lists.isNull(row) ? 0 : lists.length(row);
            adjacent &= length == 0 || lists.starts[row] == count;
            count = Math.addExact(count, length);
        }
        int[] rows = new int[count];
        for (int row = 0, at = 0; row < size; row++) {
            for (int end = at + (lists.isNull(row) ? 0 : lists.length(row)); at < end; at++) {
                rows[at] = row;
            }
        }
        if (adjacent) {
            return new Elements(count, rows, lists.elements.slice(0, count));
        }
        int[] places = new int[count];
        for (int i = 0; i < count; i++) {
            places[i] = i > 0 && rows[i] == rows[i - 1] ? places[i - 1] + 1 : lists.starts[rows[i]];
        }
        return new Elements(count, rows, lists.elements.gather(places, count));
    }

    /** For each row, its value in each of the columns, which are at least one and all of one type. */
    public static Elements across(FlatVector[] columns, int size) {
        int count = Math.multiplyExact(columns.length, size);
        VectorBuilder all = VectorBuilder.like(columns[0], count);
        for (FlatVector column : columns) {
            all.addAll(column.slice(0, size));
        }
        int[] rows = new int[count];
        int[] places = new int[count];
        for (int row = 0, at = 0; row < size; row++) {
            for (int column = 0; column < columns.length; column++, at++) {
                rows[at] = row;
                places[at] = column * size + row;
            }
        }
        return new Elements(count, rows, all.build().gather(places, count));
    }

    /** The elements whose numbers pass a test, which is asked about each in turn. */
    public Elements filter(IntPredicate test) {
        int[] kept = new int[count];
        int size = 0;
        for (int i = 0; i < count; i++) {
            if (test.test(i)) {
                kept[size++] = i;
            }
        }
        return size == count ? this : new Elements(size, Rows.gather(rows, kept, size), values.gather(kept, size));
    }

    public ListVector toLists(int size, boolean @Nullable [] nulls) {
        int[] starts = new int[size];
        int[] ends = new int[size];
        for (int row = 0, at = 0; row < size; row++) {
            starts[row] = at;
            while (at < count && rows[at] == row) {
                at++;
            }
            ends[row] = at;
        }
        return new ListVector(size, nulls, values, starts, ends);
    }

    /** Numbers each element in a table of two columns, an INT and the elements' type, so that equals of a row match. */
    public int[] numberIn(KeyTable table) {
        int[] ids = new int[count];
        table.insert(new Vector[] {LongVector.ofInts(rows, count), values}, count, ids);
        return ids;
    }

    /** For the entries of maps: keeps each key of a row where it first stands, with the value that it has last. */
    public Elements withoutRepeatedKeys(Type keyType) {
        StructVector pairs = (StructVector) values;
        KeyTable table = KeyTable.of(List.of(Primitive.INT, keyType));
        int[] ids = new Elements(count, rows, pairs.field(0)).numberIn(table);
        int distinct = table.size();
        if (distinct == count) {
            return this;
        }
        int[] lasts = new int[distinct];
        for (int i = 0; i < ids.length; i++) {
            lasts[ids[i]] = i;
        }
        return new Elements(distinct, Rows.gather(rows, lasts, distinct), pairs.gather(lasts, distinct));
    }
}
