package dev.skep.function;

import dev.skep.vector.Boxing;
import dev.skep.vector.LongVector;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

/** A timestamp or day-time interval argument. The loop moves one from row to row, so a function must not keep it. */
public final class Moment {
    public static final int SECONDS_PER_DAY = 86_400;
    public static final long NANOS_PER_SECOND = 1_000_000_000;

    private long seconds;
    private int nanos;

    public Moment read(LongVector times, int row) {
        seconds = Boxing.seconds(times, row);
        nanos = (int) (times.get(row) - seconds * NANOS_PER_SECOND);
        return this;
    }

    /** Seconds since 1970, rounded down. */
    public long seconds() {
        return seconds;
    }

    /** The nanoseconds after {@link #seconds}. */
    public int nanos() {
        return nanos;
    }

    public long epochDay() {
        return Math.floorDiv(seconds, SECONDS_PER_DAY);
    }

    public int secondOfDay() {
        return Math.floorMod(seconds, SECONDS_PER_DAY);
    }

    public LocalDateTime toLocalDateTime() {
        return LocalDateTime.ofEpochSecond(seconds, nanos, ZoneOffset.UTC);
    }
}
