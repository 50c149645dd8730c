package dev.skep.type;

/** A list of values of one type. */
public record ArrayType(Type element) implements Type {
    @Override
    public Layout layout() {
        return Layout.LIST;
    }

    @Override
    public String toString() {
        return "array<" + element + ">";
    }
}
