package dev.skep.type;

import java.io.Serializable;

/** A named member of a struct, or a column of a file or a result. */
public record Field(String name, Type type) implements Serializable {
    @Override
    public String toString() {
        return name + ":" + type;
    }
}
