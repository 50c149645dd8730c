package dev.skep.format.parquet.meta;

/** The units of INT64 timestamps. */
public enum TimeUnit {
    MILLIS(1_000_000),
    MICROS(1_000),
    NANOS(1);

    private final int nanos;

    TimeUnit(int nanos) {
        this.nanos = nanos;
    }

    public int nanos() {
        return nanos;
    }

    public long perSecond() {
        return 1_000_000_000 / nanos;
    }

    /** Its number in the union of units. */
    public int field() {
        return ordinal() + 1;
    }
}
