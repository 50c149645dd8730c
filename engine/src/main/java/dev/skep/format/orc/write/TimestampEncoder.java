package dev.skep.format.orc.write;

import dev.skep.format.orc.meta.OrcType;
import dev.skep.format.orc.meta.StreamKind;
import dev.skep.vector.Boxing;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongBuilder;
import dev.skep.vector.LongVector;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Timestamps as seconds and nanoseconds. The seconds wait for the end of the stripe, which settles its zone. */
final class TimestampEncoder implements ValueEncoder {
    private final @Nullable StripeZone zone;
    /** Each second, doubled, with 1 added if it has a fraction of a millisecond or more. */
    private final LongBuilder seconds = new LongBuilder(16);

    private final List<Integer> strideStarts = new ArrayList<>();
    private final IntegerEncoder fractions = new IntegerEncoder(false);

    /** @param zone absent for instants, which are always in UTC */
    TimestampEncoder(@Nullable StripeZone zone) {
        this.zone = zone;
    }

    @Override
    public FlatVector write(FlatVector dense) {
        LongVector times = (LongVector) dense;
        for (int row = 0; row < times.size(); row++) {
            long second = Boxing.seconds(times, row);
            int nanos = Boxing.nanos(times, row);
            boolean hasMillis = nanos > 999_999;
            if (hasMillis && zone != null) {
                zone.avoid(second);
            }
            if (hasMillis && zone == null && second == -1) {
                // With no zone to move to, a negative fraction is the only way to write this instant.
                seconds.add(0);
                fractions.add((nanos - 1_000_000_000L) << 3);
            } else {
                seconds.add(second << 1 | (hasMillis ? 1 : 0));
                fractions.add(withoutZeros(nanos));
            }
        }
        return dense;
    }

    private static long withoutZeros(int nanos) {
        if (nanos == 0 || nanos % 100 != 0) {
            return (long) nanos << 3;
        }
        int digits = nanos / 100;
        int zeros = 1;
        for (; digits % 10 == 0 && zeros < 7; zeros++) {
            digits /= 10;
        }
        return (long) digits << 3 | zeros;
    }

    @Override
    public void mark() {
        strideStarts.add(seconds.size());
        fractions.mark();
    }

    @Override
    public long bufferedBytes() {
        return 8L * seconds.size() + fractions.bufferedBytes();
    }

    @Override
    public void finish(StripeAssembler stripe) {
        long offset = zone == null ? 0 : zone.offset();
        long[] values = seconds.build().values();
        IntegerEncoder out = new IntegerEncoder(true);
        for (int stride = 0; stride < strideStarts.size(); stride++) {
            out.mark();
            int end = stride + 1 < strideStarts.size() ? strideStarts.get(stride + 1) : seconds.size();
            for (int i = strideStarts.get(stride); i < end; i++) {
                long second = values[i] >> 1;
                // Readers take a second off such values, as the first writer rounded them towards zero.
                long rounding = second < offset ? values[i] & 1 : 0;
                out.add(second + rounding - OrcType.TIMESTAMP_ORIGIN);
            }
        }
        stripe.add(StreamKind.DATA, out);
        stripe.add(StreamKind.SECONDARY, fractions);
    }
}
