package dev.skep.format.parquet.meta;

/** The ways in which Parquet stores a value, in the order of their numbers. */
public enum Physical {
    BOOLEAN(0),
    INT32(4),
    INT64(8),
    INT96(12),
    FLOAT(4),
    DOUBLE(8),
    BYTE_ARRAY(0),
    FIXED_BYTE_ARRAY(0);

    /** The Julian day number of 1970-01-01, by which INT96 timestamps count. */
    public static final long EPOCH_JULIAN_DAY = 2_440_588;

    private final int width;

    Physical(int width) {
        this.width = width;
    }

    /** The bytes of a value, where the type alone says that. */
    public int width() {
        return width;
    }
}
