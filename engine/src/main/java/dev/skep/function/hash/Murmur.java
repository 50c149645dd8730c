package dev.skep.function.hash;

import dev.skep.vector.Bytes;

/** The 32-bit MurmurHash3 as Hive computes it: with its own seed, and with the last bytes sign-extended. */
final class Murmur {
    private static final int SEED = 104729;

    private Murmur() {}

    static int of(byte[] data) {
        return of(data, 0, data.length);
    }

    static int of(byte[] data, int start, int end) {
        int hash = SEED;
        int at = start;
        // As in Polynomial, != keeps the loop whole.
        for (int last = end - ((end - start) & 7); at != last; at += 8) {
            long blocks = Bytes.word(data, at);
            hash = step(step(hash, (int) blocks), (int) (blocks >>> 32));
        }
        // Up to seven bytes are left. Masks stand in for branches, which lengths would make unpredictable.
        long rest = Bytes.partialWord(data, at, end - at);
        int hasBlock = -((end - at) >> 2);
        hash ^= (hash ^ step(hash, (int) rest)) & hasBlock;
        return finish(hash ^ scramble(signExtended((int) (rest >>> (hasBlock & 32)))), end - start);
    }

    /** Each negative byte of the three inverts all bits above it. */
    private static int signExtended(int tail) {
        return tail ^ -((tail & 0x80) << 1) ^ -((tail & 0x8000) << 1) ^ -((tail & 0x800000) << 1);
    }

    /** Numbers are hashed as their big-endian bytes. */
    static int ofShort(short value) {
        return finish(SEED ^ scramble((value >> 8) ^ ((byte) value << 8)), Short.BYTES);
    }

    static int ofInt(int value) {
        return finish(step(SEED, Integer.reverseBytes(value)), Integer.BYTES);
    }

    static int ofLong(long value) {
        long bytes = Long.reverseBytes(value);
        return finish(step(step(SEED, (int) bytes), (int) (bytes >>> 32)), Long.BYTES);
    }

    private static int scramble(int block) {
        return Integer.rotateLeft(block * 0xcc9e2d51, 15) * 0x1b873593;
    }

    private static int step(int hash, int block) {
        return Integer.rotateLeft(hash ^ scramble(block), 13) * 5 + 0xe6546b64;
    }

    private static int finish(int mixed, int length) {
        int hash = mixed ^ length;
        hash = (hash ^ hash >>> 16) * 0x85ebca6b;
        hash = (hash ^ hash >>> 13) * 0xc2b2ae35;
        return hash ^ hash >>> 16;
    }
}
