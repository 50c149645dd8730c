package dev.skep.type;

import java.io.Serializable;
import java.util.List;

/** A named member of a struct, or a column of a file or a result. */
public record Field(String name, Type type) implements Serializable {
    public static List<String> names(List<Field> fields) {
        return fields.stream().map(Field::name).toList();
    }

    @Override
    public String toString() {
        return name + ":" + type;
    }
}
