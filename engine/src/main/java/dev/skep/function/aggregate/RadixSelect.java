package dev.skep.function.aggregate;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds values by rank among weighted ones in linear time. It totals the weights in buckets of equal width, and then
 * looks in the same way into the one bucket that holds the rank.
 */
final class RadixSelect {
    private static final int MAX_BUCKET_BITS = 11;

    private final long[] keys;
    private final long[] weights;
    private final long least;
    private final long range;
    private final int shift;

    /** The weight of all buckets before each one, and at the end that of all. */
    private final long[] before;

    private final int[] sizes;

    /** The bucket that was looked into last. Interpolation asks for a neighbour next. */
    private @Nullable RadixSelect opened;

    private int openedBucket;

    /** Takes at least one {@link DoubleOrder#key}. The first few have weights, and the others weigh 1. */
    RadixSelect(long[] keys, long[] weights) {
        this.keys = keys;
        this.weights = weights;
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        for (long key : keys) {
            min = Math.min(min, key);
            max = Math.max(max, key);
        }
        least = min;
        range = max - min;
        int bits = Math.min(MAX_BUCKET_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(keys.length));
        shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(range) - bits);
        sizes = new int[bucketOf(max) + 1];
        before = new long[sizes.length + 1];
        for (int i = 0; i < keys.length; i++) {
            sizes[bucketOf(keys[i])]++;
        }
        for (int i = 0; i < weights.length; i++) {
            before[bucketOf(keys[i]) + 1] += weights[i] - 1;
        }
        for (int bucket = 0; bucket < sizes.length; bucket++) {
            before[bucket + 1] += before[bucket] + sizes[bucket];
        }
    }

    long weight() {
        return before[sizes.length];
    }

    /** The value with this much weight before it in ascending order. */
    double at(long rank) {
        if (range == 0) {
            return DoubleOrder.value(least);
        }
        int bucket = 0;
        while (before[bucket + 1] <= rank) {
            bucket++;
        }
        if (opened == null || bucket != openedBucket) {
            opened = open(bucket);
            openedBucket = bucket;
        }
        return opened.at(rank - before[bucket]);
    }

    private RadixSelect open(int bucket) {
        long[] itsKeys = new long[sizes[bucket]];
        long[] itsWeights = new long[Math.min(itsKeys.length, weights.length)];
        int found = 0;
        for (int i = 0; i < weights.length; i++) {
            if (bucketOf(keys[i]) == bucket) {
                itsKeys[found] = keys[i];
                itsWeights[found++] = weights[i];
            }
        }
        int weighted = found;
        for (int i = weights.length; found < itsKeys.length; i++) {
            itsKeys[found] = keys[i];
            found += bucketOf(keys[i]) == bucket ? 1 : 0;
        }
        return new RadixSelect(itsKeys, Arrays.copyOf(itsWeights, weighted));
    }

    private int bucketOf(long key) {
        return (int) ((key - least) >>> shift);
    }
}
