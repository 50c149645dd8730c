package dev.skep.format.parquet.read;

import dev.skep.format.columnar.ByteSource;
import dev.skep.format.columnar.Corruption;
import dev.skep.vector.Bytes;
import java.util.Arrays;

/** Decodes levels and dictionary positions, which are runs of one value, and runs of values packed lowest bit first. */
final class HybridRuns {
    /** A read may write this many values past those that were asked for. */
    static final int SPARE = 8;

    private ByteSource in = new ByteSource(new byte[0], 0, 0);
    private int width;
    private long left;
    private boolean packed;
    private int repeated;
    /** Where the next packed value begins, in bits. */
    private long bit;

    /** With a width of 0, every value is 0 and no byte is read. */
    void start(ByteSource bytes, int bitWidth) {
        Corruption.unless(bitWidth <= 32, "packed values are wider than 32 bits");
        in = bytes;
        width = bitWidth;
        left = bitWidth == 0 ? Long.MAX_VALUE : 0;
        packed = false;
        repeated = 0;
    }

    int width() {
        return width;
    }

    /** Moves past the next values if they are one run of {@code value}. */
    boolean skipRunOf(int value, int count) {
        boolean matches = isInRunOf(value, count);
        left -= matches ? count : 0;
        return matches;
    }

    boolean isInRunOf(int value, int count) {
        ensureRun();
        return !packed && repeated == value && left >= count;
    }

    /** The values at some ascending distances from the next one. */
    int[] peek(int[] places, int count) {
        HybridRuns ahead = new HybridRuns();
        ahead.in = new ByteSource(in.data(), in.position(), in.position() + in.remaining());
        ahead.width = width;
        ahead.left = left;
        ahead.packed = packed;
        ahead.repeated = repeated;
        ahead.bit = bit;
        return ahead.pick(places, count);
    }

    private int[] pick(int[] places, int count) {
        int[] out = new int[count];
        byte[] data = in.data();
        int mask = (int) ((1L << width) - 1);
        for (int i = 0, first = 0; i < count; first += (int) left, left = 0) {
            ensureRun();
            for (; i < count && places[i] - first < left; i++) {
                long at = bit + (long) (places[i] - first) * width;
                out[i] = packed ? (int) (Bytes.word(data, (int) (at >>> 3)) >>> (at & 7)) & mask : repeated;
            }
        }
        return out;
    }

    void skip(int count) {
        for (long rest = count, step; rest > 0; rest -= step) {
            ensureRun();
            step = Math.min(rest, left);
            left -= step;
            bit += step * width;
        }
    }

    void read(int[] out, int from, int count) {
        for (int at = from, end = from + count, step; at < end; at += step) {
            ensureRun();
            step = (int) Math.min(end - at, left);
            if (packed) {
                unpack(out, at, at + step);
            } else {
                fill(out, at, at + step, repeated);
            }
            left -= step;
        }
    }

    /** For values of one bit: marks those that are 0, and answers how many are 1. It does work only for the zeros. */
    int readClear(boolean[] clear, int count) {
        Arrays.fill(clear, 0, count, false);
        int set = count;
        for (int at = 0, step; at < count; at += step) {
            ensureRun();
            step = (int) Math.min(count - at, packed ? Math.min(left, 56) : left);
            if (packed) {
                long zeros = ~(Bytes.word(in.data(), (int) (bit >>> 3)) >>> (bit & 7)) & ((1L << step) - 1);
                for (; zeros != 0; zeros &= zeros - 1) {
                    clear[at + Long.numberOfTrailingZeros(zeros)] = true;
                    set--;
                }
                bit += step;
            } else if (repeated == 0) {
                Arrays.fill(clear, at, at + step, true);
                set -= step;
            }
            left -= step;
        }
        return set;
    }

    /** Most runs are short, and whole groups of eight spare them the ends of a general loop. */
    private static void fill(int[] out, int from, int to, int value) {
        for (int i = from; i < to; i += 8) {
            for (int k = 0; k < 8; k++) {
                out[i + k] = value;
            }
        }
    }

    private void ensureRun() {
        while (left == 0) {
            long header = in.readVarint() & 0xffff_ffffL;
            packed = (header & 1) != 0;
            if (packed) {
                // Some writers leave out the padding of the last group of eight.
                long bytes = Math.min((header >>> 1) * width, in.remaining());
                left = bytes * 8 / width;
                bit = 8L * in.take(bytes);
            } else {
                left = header >>> 1;
                repeated = (int) in.readFixed((width + 7) >>> 3);
            }
        }
    }

    /** A word that is read at any bit has 57 good ones, so it yields as many values as fit in those. */
    private void unpack(int[] out, int from, int to) {
        byte[] data = in.data();
        int w = width;
        int mask = (int) ((1L << w) - 1);
        long at = bit;
        bit += (long) (to - from) * w;
        if (w <= 7) {
            for (int i = from; i < to; i += 8, at += 8L * w) {
                long word = Bytes.word(data, (int) (at >>> 3)) >>> (at & 7);
                for (int k = 0; k < 8; k++) {
                    out[i + k] = (int) word & mask;
                    word >>>= w;
                }
            }
        } else if (w <= 14) {
            for (int i = from; i < to; i += 4, at += 4L * w) {
                long word = Bytes.word(data, (int) (at >>> 3)) >>> (at & 7);
                for (int k = 0; k < 4; k++) {
                    out[i + k] = (int) word & mask;
                    word >>>= w;
                }
            }
        } else {
            for (int i = from; i < to; i++, at += w) {
                out[i] = (int) (Bytes.word(data, (int) (at >>> 3)) >>> (at & 7)) & mask;
            }
        }
    }
}
