package dev.skep.function.table;

import dev.skep.function.Generator;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.StructVector;
import java.util.ArrayList;
import java.util.List;

/**
 * A row for each element of a list.
 *
 * @param numbered whether the element's position comes first
 * @param spread whether the elements are structs whose fields become the columns
 */
record Explode(boolean numbered, boolean spread) implements Generator {
    @Override
    public Output generate(FlatVector[] arguments, int size) {
        ListVector lists = (ListVector) arguments[0];
        int total = 0;
        boolean adjacent = true;
        for (int row = 0; row < size; row++) {
            int length = length(lists, row);
            adjacent &= length == 0 || lists.start(row) == total;
            total = Math.addExact(total, length);
        }
        int[] sources = new int[total];
        for (int row = 0, at = 0; row < size; row++) {
            for (int end = at + length(lists, row); at < end; at++) {
                sources[at] = row;
            }
        }
        FlatVector elements = lists.elements();
        List<FlatVector> columns = new ArrayList<>();
        if (numbered) {
            columns.add(new LongVector(total, null, positions(lists, size, total)));
        }
        elements = adjacent ? elements.slice(0, total) : elements.gather(places(lists, size, total), total);
        if (spread) {
            StructVector structs = (StructVector) elements;
            for (int i = 0; i < structs.width(); i++) {
                columns.add(structs.extract(i));
            }
        } else {
            columns.add(elements);
        }
        return new Output(total, sources, columns.toArray(FlatVector[]::new));
    }

    private static int length(ListVector lists, int row) {
        return lists.isNull(row) ? 0 : lists.length(row);
    }

    private static int[] places(ListVector lists, int size, int total) {
        int[] places = new int[total];
        for (int row = 0, at = 0; row < size; row++) {
            for (int i = 0, length = length(lists, row); i < length; i++) {
                places[at++] = lists.start(row) + i;
            }
        }
        return places;
    }

    private static long[] positions(ListVector lists, int size, int total) {
        long[] positions = new long[total];
        for (int row = 0, at = 0; row < size; row++) {
            for (int i = 0, length = length(lists, row); i < length; i++) {
                positions[at++] = i;
            }
        }
        return positions;
    }
}
