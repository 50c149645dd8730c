package dev.skep.format.orc.read;

import dev.skep.format.columnar.Corruption;
import dev.skep.format.columnar.HybridCalendar;
import dev.skep.format.orc.meta.OrcType;
import dev.skep.vector.Boxing;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongBuilder;
import dev.skep.vector.text.Digits;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** Timestamps, which are instants that stand for what the clocks in the writer's zone showed. */
final class TimestampValues implements Decoder.Values {
    /** What fits in a long of milliseconds, as Hive needs it to. */
    private static final long MAX_SECONDS = Long.MAX_VALUE / 1000;

    private final IntegerRuns secondRuns;
    private final IntegerRuns nanoRuns;
    private final @Nullable TimeZone zone;
    private final boolean hybridCalendar;
    private final long origin;

    TimestampValues(IntegerRuns secondRuns, IntegerRuns nanoRuns, TimeZone zone, boolean hybridCalendar) {
        this.secondRuns = secondRuns;
        this.nanoRuns = nanoRuns;
        this.zone = zone.hasSameRules(TimeZone.getTimeZone("UTC")) ? null : zone;
        this.hybridCalendar = hybridCalendar;
        long guess = OrcType.TIMESTAMP_ORIGIN - zone.getRawOffset() / 1000;
        origin = OrcType.TIMESTAMP_ORIGIN - zone.getOffset(guess * 1000) / 1000;
    }

    @Override
    public FlatVector read(int count) {
        long[] seconds = secondRuns.read(count);
        long[] fractions = nanoRuns.read(count);
        LongBuilder out = new LongBuilder(count);
        for (int i = 0; i < count; i++) {
            // The low three bits count the zeros that were cut off, less one. Some writers give negative nanoseconds.
            int zeros = (int) fractions[i] & 7;
            long nanos = (int) (fractions[i] >> 3) * Digits.powerOfTen(zeros == 0 ? 0 : zeros + 1);
            long second = seconds[i] + origin;
            if (nanos < 0) {
                nanos += 1_000_000_000;
                second--;
            } else if (second < 0 && nanos > 999_999) {
                // The writer divided milliseconds, rounding towards zero.
                second--;
            }
            Corruption.unless(0 <= nanos && nanos < 1_000_000_000, "a timestamp's fraction is out of range");
            Corruption.unless(-MAX_SECONDS < second && second < MAX_SECONDS, "a timestamp is out of range");
            second += zone == null ? 0 : zone.getOffset(second * 1000) / 1000;
            Boxing.addNanos(out, hybridCalendar ? HybridCalendar.secondsToProleptic(second) : second, (int) nanos);
        }
        return out.build();
    }

    @Override
    public void seek(Positions positions, int entry) {
        secondRuns.seek(positions);
        nanoRuns.seek(positions);
    }
}
