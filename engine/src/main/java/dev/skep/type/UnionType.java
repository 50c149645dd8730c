package dev.skep.type;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Held as {@link #struct}: a tag, then one field for each alternative, all NULL but the tagged one. */
public record UnionType(List<Type> alternatives) implements Type {
    public StructType struct() {
        List<Field> fields = new ArrayList<>(List.of(new Field("tag", Primitive.TINYINT)));
        for (int i = 0; i < alternatives.size(); i++) {
            fields.add(new Field("tag_" + i, alternatives.get(i)));
        }
        return new StructType(List.copyOf(fields));
    }

    @Override
    public Layout layout() {
        return Layout.STRUCT;
    }

    @Override
    public String toString() {
        return alternatives.stream().map(Type::toString).collect(Collectors.joining(",", "uniontype<", ">"));
    }
}
