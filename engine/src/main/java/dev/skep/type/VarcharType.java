package dev.skep.type;

/** Text of at most {@code length} code points. */
public record VarcharType(int length) implements Type {
    public static final int MAX_LENGTH = 65535;

    @Override
    public Layout layout() {
        return Layout.BYTES;
    }

    @Override
    public String toString() {
        return "varchar(" + length + ")";
    }
}
