package dev.skep.format.row;

import dev.skep.type.ArrayType;
import dev.skep.type.MapType;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.type.UnionType;
import dev.skep.vector.Batch;
import dev.skep.vector.Rows;
import dev.skep.vector.StructVector;
import java.util.List;

/** What nested types and rows are made of. */
public final class Parts {
    private Parts() {}

    /** An array's element, a map's key and value, a struct's fields or a union's alternatives; otherwise nothing. */
    public static List<Type> of(Type type) {
        if (!type.isNested()) {
            return List.of();
        }
        return switch (type) {
            case ArrayType(var element) -> List.of(element);
            case MapType(var key, var value) -> List.of(key, value);
            case UnionType(var alternatives) -> alternatives;
            default -> ((StructType) type).types();
        };
    }

    /** The rows of a batch as structs of its columns. */
    public static StructVector asStruct(Batch batch) {
        return new StructVector(batch.size(), null, batch.flatColumns(Rows.range(0, batch.width())));
    }
}
