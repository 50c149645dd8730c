package dev.skep.exec.aggregate;

import java.util.HashSet;
import java.util.Set;

/** Watches, through a sample of their hashes, whether the keys that threads deal out have come before. */
final class Repeats {
    private static final int SAMPLED_BITS = 0x3ff << 22;
    private static final int MAX_SAMPLE = 1 << 16;
    private static final double FREQUENT = 1.2;

    private final Set<Long> distinct = new HashSet<>();
    private long sampled;
    private volatile boolean frequent;

    synchronized void observe(long[] hashes) {
        if (frequent || distinct.size() >= MAX_SAMPLE) {
            return;
        }
        for (long hash : hashes) {
            if (((int) hash & SAMPLED_BITS) == 0) {
                distinct.add(hash);
                sampled++;
            }
        }
        frequent = sampled > FREQUENT * distinct.size();
    }

    boolean areFrequent() {
        return frequent;
    }
}
