package dev.skep.function.collection;

import static dev.skep.type.Primitive.STRING;

import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.type.ArrayType;
import dev.skep.type.MapType;
import dev.skep.vector.ListVector;
import dev.skep.vector.StructVector;
import java.util.Collections;

/** Functions on maps. */
final class MapFunctions {
    private MapFunctions() {}

    @Scalar(
            name = "map_keys",
            usage = "map_keys(map)",
            doc = "A map's keys; empty if it is NULL.",
            example = "map_keys(map('a', 1))",
            gives = "[\"a\"]")
    static Binding keys(Invocation call) {
        return side(call, 0);
    }

    @Scalar(
            name = "map_values",
            usage = "map_values(map)",
            doc = "A map's values; empty if it is NULL.",
            example = "map_values(map('a', 1))",
            gives = "[1]")
    static Binding values(Invocation call) {
        return side(call, 1);
    }

    private static Binding side(Invocation call, int field) {
        call.requireCount(1, 1);
        if (!(call.type(0) instanceof MapType map)) {
            throw call.mismatch(0, "a map");
        }
        return new Binding(call.types(), new ArrayType(map.entry().types().get(field)), (arguments, size) -> {
            ListVector maps = (ListVector) arguments[0];
            int[] ends = new int[size];
            for (int row = 0; row < size; row++) {
                ends[row] = maps.isNull(row) ? maps.start(row) : maps.end(row);
            }
            return new ListVector(size, null, ((StructVector) maps.elements()).field(field), maps.starts(), ends);
        });
    }

    @Scalar(
            name = "str_to_map",
            usage = "str_to_map(text [, between_pairs [, within_pair]])",
            doc = "A map of the pairs in a text. The separators are regular expressions, by default ',' and ':'.",
            example = "str_to_map('a:1,b')",
            gives = "{\"a\":\"1\",\"b\":null}")
    static Binding parse(Invocation call) {
        call.requireCount(1, 3);
        for (int i = 0; i < call.count(); i++) {
            if (!call.type(i).isText()) {
                throw call.mismatch(i, "a string");
            }
        }
        return new Binding(
                Collections.nCopies(call.count(), STRING), new MapType(STRING, STRING), new PairParser(call));
    }
}
