package dev.skep.function.collection;

import dev.skep.type.ArrayType;
import dev.skep.type.MapType;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.RowOrder;
import dev.skep.vector.StructVector;
import java.util.Arrays;

/** Hive orders maps by their size, and then by their entries in the order of the keys. */
final class MapOrder {
    private MapOrder() {}

    /** A vector whose rows compare as Hive compares the given ones: each map in it is its size and sorted entries. */
    static FlatVector comparable(Type type, FlatVector values) {
        int size = values.size();
        if (type instanceof MapType map) {
            ListVector maps = lists(map.entry(), (ListVector) values);
            long[] sizes = new long[size];
            Arrays.setAll(sizes, maps::length);
            FlatVector sorted =
                    ArrayOrder.sorted(maps, size, entries -> (a, b) -> RowOrder.compare(entries, a, entries, b));
            return new StructVector(size, values.nulls(), new LongVector(size, null, sizes), sorted);
        }
        if (type instanceof StructType struct) {
            FlatVector[] fields = new FlatVector[struct.fields().size()];
            Arrays.setAll(fields, i -> comparable(struct.fields().get(i).type(), ((StructVector) values).field(i)));
            return new StructVector(size, values.nulls(), fields);
        }
        return type instanceof ArrayType(Type element) ? lists(element, (ListVector) values) : values;
    }

    private static ListVector lists(Type element, ListVector lists) {
        return lists.withElements(comparable(element, lists.elements()));
    }
}
