package dev.skep.stats;

import dev.skep.vector.key.Hashing;

/** A bit for each integer of one short range, so that the repeats in a column of dates or codes are never hashed. */
final class SeenIntegers {
    /** The number of values from which a column is worth the bits. */
    static final int WORTH_IT = 4096;

    private static final int WIDTH = 1 << 15;

    private long[] bits = {};
    private long base;

    /** Whether both values lie in the range, which is laid around the first two that are close together. */
    boolean cover(long least, long greatest) {
        if (bits.length == 0 && Long.compareUnsigned(greatest - least, WIDTH / 2) < 0) {
            bits = new long[WIDTH / Long.SIZE];
            base = least - WIDTH / 4;
        }
        return bits.length > 0 && least >= base && Long.compareUnsigned(greatest - base, WIDTH) < 0;
    }

    /** Takes values that are covered, and returns the number of those that are new, whose hashes it writes. */
    int hashNew(long[] values, int size, long[] hashes) {
        int count = 0;
        for (int i = 0; i < size; i++) {
            int offset = (int) (values[i] - base);
            if ((bits[offset >>> 6] & (1L << offset)) == 0) {
                bits[offset >>> 6] |= 1L << offset;
                hashes[count++] = Hashing.of(values[i]);
            }
        }
        return count;
    }
}
