package dev.skep.function.hash;

import dev.skep.vector.Bytes;
import java.util.stream.IntStream;

/** Hive's old hash of bytes: for each one, 31 times the hash so far plus the sign-extended byte. It takes eight at once. */
final class Polynomial {
    static final int MULTIPLIER = 31;

    private static final int[] POWERS =
            IntStream.iterate(1, power -> power * MULTIPLIER).limit(9).toArray();
    private static final int FOURTH_POWER = POWERS[4];

    /** What flipping the sign bits of eight bytes adds to their hash. */
    private static final int BIAS = 128 * IntStream.of(POWERS).limit(8).sum();

    private Polynomial() {}

    static int of(int seed, byte[] data, int start, int end) {
        int hash = seed;
        int rest = (end - start) & 7;
        // With != the compiler leaves the loop whole. Unrolled, it would have three exits to mispredict.
        for (int at = start; at != end - rest; at += 8) {
            hash = hash * POWERS[8] + ofWord(Bytes.word(data, at));
        }
        // Zeros in front add nothing.
        return hash * POWERS[rest] + ofWord(Bytes.partialWord(data, end - rest, rest) << (-8 * rest));
    }

    private static int ofWord(long word) {
        long bytes = word ^ 0x8080808080808080L;
        long pairs = (bytes & 0x00ff00ff00ff00ffL) * MULTIPLIER + (bytes >>> 8 & 0x00ff00ff00ff00ffL);
        long fours = (pairs & 0x0000ffff0000ffffL) * (MULTIPLIER * MULTIPLIER) + (pairs >>> 16 & 0x0000ffff0000ffffL);
        return (int) fours * FOURTH_POWER + (int) (fours >>> 32) - BIAS;
    }
}
