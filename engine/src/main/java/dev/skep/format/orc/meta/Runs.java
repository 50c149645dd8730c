package dev.skep.format.orc.meta;

/** What the reader and the writer of version 2 of ORC's run-length encoding of integers agree on. */
public final class Runs {
    public static final int MAX_LENGTH = 512;
    public static final int MIN_REPEAT = 3;

    /** The kinds of run, which are the top two bits of its first byte. */
    public static final int SHORT_REPEAT = 0;

    public static final int DIRECT = 1;
    public static final int PATCHED = 2;
    public static final int DELTA = 3;

    private Runs() {}

    /** The bits of each value for a five-bit code. */
    public static int width(int code) {
        return code < 24 ? code + 1 : code < 28 ? 2 * code - 22 : 8 * code - 184;
    }

    /** The code of the least width that has at least this many bits. */
    public static int code(int bits) {
        return bits <= 24 ? Math.max(bits - 1, 0) : bits <= 32 ? (bits + 23) / 2 : (bits + 191) / 8;
    }
}
