package dev.skep.type;

/** The types that take no parameters. */
public enum Primitive implements Type {
    /** The type of a bare NULL. */
    VOID("void", Layout.LONG),
    /** Held as 0 or 1. */
    BOOLEAN("boolean", Layout.LONG),
    TINYINT("tinyint", Layout.LONG),
    SMALLINT("smallint", Layout.LONG),
    INT("int", Layout.LONG),
    BIGINT("bigint", Layout.LONG),
    /** Held as the double that equals the float. */
    FLOAT("float", Layout.DOUBLE),
    DOUBLE("double", Layout.DOUBLE),
    /** Held as UTF-8. */
    STRING("string", Layout.BYTES),
    BINARY("binary", Layout.BYTES),
    /** Held as days since 1970-01-01, in the proleptic Gregorian calendar. */
    DATE("date", Layout.LONG),
    /** Held as nanoseconds since 1970-01-01 00:00, which is wider than 64 bits outside 1678 to 2261. */
    TIMESTAMP("timestamp", Layout.LONG),
    /** Held as nanoseconds since the epoch; may be wide. */
    TIMESTAMP_LOCAL("timestamp with local time zone", Layout.LONG),
    /** Held as months. */
    INTERVAL_YEAR_MONTH("interval_year_month", Layout.LONG),
    /** Held as nanoseconds; may be wide. */
    INTERVAL_DAY_TIME("interval_day_time", Layout.LONG);

    private final String hiveName;
    private final Layout layout;

    Primitive(String hiveName, Layout layout) {
        this.hiveName = hiveName;
        this.layout = layout;
    }

    @Override
    public Layout layout() {
        return layout;
    }

    @Override
    public String toString() {
        return hiveName;
    }
}
