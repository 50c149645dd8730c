package dev.skep.type;

import java.util.List;
import java.util.stream.Collectors;

/** Named fields in order. */
public record StructType(List<Field> fields) implements Type {
    public List<Type> types() {
        return fields.stream().map(Field::type).toList();
    }

    @Override
    public Layout layout() {
        return Layout.STRUCT;
    }

    @Override
    public String toString() {
        return fields.stream().map(Field::toString).collect(Collectors.joining(",", "struct<", ">"));
    }
}
