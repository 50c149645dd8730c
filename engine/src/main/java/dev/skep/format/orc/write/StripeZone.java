package dev.skep.format.orc.write;

import java.time.ZoneOffset;
import java.util.BitSet;

/**
 * Chooses the time zone in which a stripe's timestamps are written. ORC cannot hold an instant in the last second of
 * 1969: it reads back a second late. The zone is UTC, unless that would put one of the stripe's values there.
 */
final class StripeZone {
    private static final int MAX_MINUTES = 14 * 60;

    /** By the minutes that a zone is ahead of UTC. */
    private final BitSet unusable = new BitSet();

    /** Notes a time of the clock that has a fraction of a millisecond or more. */
    void avoid(long second) {
        long shift = second + 1;
        if (0 <= shift && shift <= 60 * MAX_MINUTES && shift % 60 == 0) {
            unusable.set((int) shift / 60);
        }
    }

    /** The seconds by which the zone is ahead of UTC. Whole hours come first, as every reader knows their names. */
    int offset() {
        for (int minutes = 0; minutes <= MAX_MINUTES; minutes += 60) {
            if (!unusable.get(minutes)) {
                return 60 * minutes;
            }
        }
        return 60 * unusable.nextClearBit(0);
    }

    String name() {
        int offset = offset();
        if (offset % 3600 != 0) {
            return "GMT" + ZoneOffset.ofTotalSeconds(offset);
        }
        // These names have the sign the other way round.
        return offset == 0 ? "UTC" : "Etc/GMT-" + offset / 3600;
    }
}
