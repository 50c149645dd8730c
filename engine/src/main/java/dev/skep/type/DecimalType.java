package dev.skep.type;

/** Held as the unscaled integer, which can be wider than 64 bits only above 18 digits. */
public record DecimalType(int precision, int scale) implements Type {
    public static final int MAX_PRECISION = 38;
    public static final int MAX_LONG_PRECISION = 18;

    @Override
    public Layout layout() {
        return Layout.LONG;
    }

    @Override
    public String toString() {
        return "decimal(" + precision + "," + scale + ")";
    }
}
