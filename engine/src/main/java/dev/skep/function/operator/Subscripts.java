package dev.skep.function.operator;

import static dev.skep.type.Primitive.INT;

import dev.skep.error.SkepException;
import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.type.ArrayType;
import dev.skep.type.Coercions;
import dev.skep.type.MapType;
import dev.skep.type.Type;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.RowOrder;
import dev.skep.vector.StructVector;
import dev.skep.vector.VectorBuilder;
import java.util.List;

/** The subscript of arrays and maps. */
final class Subscripts {
    private Subscripts() {}

    @Scalar(
            name = "index",
            usage = "array[n], map[key]",
            doc = "The element at position n, counted from 0, or the key's value; NULL if there is none.",
            example = "array(10, 20)[1]",
            gives = "20")
    static Binding index(Invocation call) {
        call.requireCount(2, 2);
        Type container = call.type(0);
        if (container instanceof ArrayType(var element)) {
            if (!Coercions.isImplicit(call.type(1), INT)) {
                throw SkepException.mismatch("an array's subscript must be an int, not " + call.type(1));
            }
            return new Binding(
                    List.of(container, INT),
                    element,
                    (arguments, size) -> element((ListVector) arguments[0], (LongVector) arguments[1], size));
        }
        if (!(container instanceof MapType(var key, var value))) {
            throw SkepException.mismatch("only an array or a map takes a subscript, not " + container);
        }
        if (!Coercions.isImplicit(call.type(1), key)) {
            throw SkepException.mismatch("the keys of this map are of type " + key + ", not " + call.type(1));
        }
        return new Binding(
                List.of(container, key),
                value,
                (arguments, size) -> value((ListVector) arguments[0], arguments[1], size));
    }

    private static FlatVector element(ListVector lists, LongVector positions, int size) {
        int[] rows = new int[size];
        for (int i = 0; i < size; i++) {
            long position = positions.get(i);
            boolean missing = lists.isNull(i) || positions.isNull(i) || position < 0 || position >= lists.length(i);
            rows[i] = missing ? -1 : lists.start(i) + (int) position;
        }
        return pick(lists.elements(), rows);
    }

    private static FlatVector value(ListVector maps, FlatVector keys, int size) {
        StructVector entries = (StructVector) maps.elements();
        int[] rows = new int[size];
        for (int i = 0; i < size; i++) {
            int entry = maps.isNull(i) || keys.isNull(i) ? maps.end(i) : maps.start(i);
            while (entry < maps.end(i) && !RowOrder.equal(entries.field(0), entry, keys, i)) {
                entry++;
            }
            rows[i] = entry < maps.end(i) ? entry : -1;
        }
        return pick(entries.field(1), rows);
    }

    private static FlatVector pick(FlatVector values, int[] rows) {
        if (values.size() > 0) {
            return values.gatherOrNull(rows, rows.length);
        }
        VectorBuilder placeholder = VectorBuilder.like(values, 1);
        placeholder.addNull();
        return placeholder.build().gatherOrNull(rows, rows.length);
    }
}
