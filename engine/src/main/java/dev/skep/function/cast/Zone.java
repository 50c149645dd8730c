package dev.skep.function.cast;

import dev.skep.function.Invocation;
import dev.skep.function.Moment;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.Arrays;

/** Converts between instants and a zone's wall-clock times, both in seconds, without allocation. One thread uses it. */
public final class Zone {
    /** Offsets are remembered for spans of 2^21 seconds, about 24 days, in which they do not change. */
    private static final int SPAN_BITS = 21;

    private static final int SLOTS = 1024;
    private static final int CHANGES = Integer.MIN_VALUE;

    private final ZoneId id;
    private final ZoneRules rules;
    private final long[] spans;
    private final int[] offsets;

    public Zone(Invocation call) {
        this(call.context().zone());
    }

    public Zone(ZoneId id) {
        this.id = id;
        rules = id.getRules();
        spans = new long[SLOTS];
        offsets = new int[SLOTS];
        Arrays.fill(spans, Long.MIN_VALUE);
    }

    public ZoneId id() {
        return id;
    }

    public long toLocal(long instant) {
        return instant + offset(instant);
    }

    /** A time that the clocks skip or repeat is read with the offset from before the change. */
    public long toInstant(long local) {
        int before = offset(local - Moment.SECONDS_PER_DAY);
        return before == offset(local + Moment.SECONDS_PER_DAY)
                ? local - before
                : LocalDateTime.ofEpochSecond(local, 0, ZoneOffset.UTC)
                        .atZone(id)
                        .toEpochSecond();
    }

    private int offset(long instant) {
        long span = instant >> SPAN_BITS;
        int slot = (int) span & (SLOTS - 1);
        if (spans[slot] != span) {
            Instant start = Instant.ofEpochSecond(span << SPAN_BITS);
            ZoneOffsetTransition next = rules.nextTransition(start);
            boolean changes = next != null && next.toEpochSecond() >> SPAN_BITS == span;
            offsets[slot] = changes ? CHANGES : rules.getOffset(start).getTotalSeconds();
            spans[slot] = span;
        }
        return offsets[slot] != CHANGES
                ? offsets[slot]
                : rules.getOffset(Instant.ofEpochSecond(instant)).getTotalSeconds();
    }
}
