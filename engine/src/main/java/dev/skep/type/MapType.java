package dev.skep.type;

import java.util.List;

/** Held as a list of {@link #entry} structs, whose keys differ. */
public record MapType(Type key, Type value) implements Type {
    public StructType entry() {
        return new StructType(List.of(new Field("key", key), new Field("value", value)));
    }

    @Override
    public Layout layout() {
        return Layout.LIST;
    }

    @Override
    public String toString() {
        return "map<" + key + "," + value + ">";
    }
}
