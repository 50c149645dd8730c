package dev.skep.format.row;

import dev.skep.vector.Bytes;
import java.util.Arrays;

/**
 * Finds every occurrence of one byte, and of the bytes from line feed to carriage return, 64 bytes at a time and without
 * a branch that depends on them. Buffers are kept from one search to the next.
 */
public final class Separators {
    /** Few enough bytes for their marks and positions to stay in the first-level cache. */
    private static final int STRIP = 4096;

    /** After this many bytes without a find, a search for one byte takes longer steps. */
    private static final int LONG_SEARCH = 64;

    private static final long ONES = 0x0101010101010101L;
    private static final long LOW_BITS = 0x7F7F7F7F7F7F7F7FL;
    private static final long HIGH_BITS = ~LOW_BITS;

    private final long[] marks = new long[STRIP / 64];
    private final byte[] tail = new byte[64];
    private int[] positions = new int[0];
    private int breaks;
    /** Whether the search has met only ASCII so far. */
    private boolean ascii;
    /** How many finds most marks have at most, going by the last strip. */
    private int usual;

    /** After a search, {@code from - 1} and then the position of each find. The rest of the array is arbitrary. */
    public int[] positions() {
        return positions;
    }

    /** How many of the last finds are a line feed, a vertical tab, a form feed or a carriage return. */
    public int breaks() {
        return breaks;
    }

    /** Returns the number of finds. A search for a line feed is the quickest. */
    public int find(byte[] data, int from, int to, byte wanted) {
        breaks = 0;
        ascii = wanted >= 0;
        reserve(1);
        positions[0] = from - 1;
        int next = 1;
        for (int at = from; at < to; at += STRIP) {
            int length = Math.min(STRIP, to - at);
            reserve(next + length + 16);
            int first = next;
            next = list(marks, markStrip(data, at, length, wanted), at, positions, next, usual);
            usual = Math.min(16, (next - first) * 3 / (2 * STRIP / 64));
        }
        return next - 1;
    }

    /** Returns the number of finds, without noting where they are. */
    public int count(byte[] data, int from, int to, byte wanted) {
        breaks = 0;
        ascii = wanted >= 0;
        int found = 0;
        for (int at = from; at < to; at += STRIP) {
            found += sum(marks, markStrip(data, at, Math.min(STRIP, to - at), wanted));
        }
        return found;
    }

    private void reserve(int length) {
        if (positions.length < length) {
            positions = Arrays.copyOf(positions, Math.max(length, positions.length + (positions.length >> 1)));
        }
    }

    /** Sets a bit of {@link #marks} for each find, and returns how many of the marks are in use. */
    private int markStrip(byte[] data, int from, int length, byte wanted) {
        long pattern = (wanted & 0xff) * ONES;
        int whole = length >> 6;
        int found = !ascii
                ? -1
                : wanted == '\n'
                        ? markAsciiBreaks(data, from, marks, whole)
                        : markAscii(data, from, pattern, marks, whole);
        ascii = found >= 0;
        breaks += ascii ? found : mark(data, from, pattern, marks, 0, whole);
        int rest = length & 63;
        if (rest == 0) {
            return whole;
        }
        Arrays.fill(tail, wanted == 0 ? (byte) 1 : 0);
        System.arraycopy(data, from + length - rest, tail, 0, rest);
        breaks += mark(tail, 0, pattern, marks, whole, whole + 1);
        return whole + 1;
    }

    private static int mark(byte[] data, int from, long pattern, long[] marks, int first, int end) {
        int breaks = 0;
        for (int i = first, at = from; i < end; i++, at += 64) {
            long matches = 0;
            long controls = 0;
            for (int k = 0; k < 8; k++) {
                long word = Bytes.word(data, at + 8 * k);
                matches = matches >>> 1 | zeroBytes(word ^ pattern);
                controls = controls >>> 1 | breakBytes(word);
            }
            marks[i] = transpose(matches | controls);
            breaks += Long.bitCount(controls);
        }
        return breaks;
    }

    /** As {@link #mark} in fewer steps, as no sum carries out of an ASCII byte. Returns -1 if there are other bytes. */
    private static int markAscii(byte[] data, int from, long pattern, long[] marks, int end) {
        int breaks = 0;
        long all = 0;
        for (int i = 0, at = from; i < end; i++, at += 64) {
            long matches = 0;
            long controls = 0;
            for (int k = 0; k < 8; k++) {
                long word = Bytes.word(data, at + 8 * k);
                all |= word;
                matches = matches >>> 1 | (~((word ^ pattern) + LOW_BITS) & HIGH_BITS);
                controls = controls >>> 1 | asciiBreakBytes(word);
            }
            marks[i] = transpose(matches | controls);
            breaks += Long.bitCount(controls);
        }
        return (all & HIGH_BITS) == 0 ? breaks : -1;
    }

    private static int markAsciiBreaks(byte[] data, int from, long[] marks, int end) {
        int breaks = 0;
        long all = 0;
        for (int i = 0, at = from; i < end; i++, at += 64) {
            long controls = 0;
            for (int k = 0; k < 8; k++) {
                long word = Bytes.word(data, at + 8 * k);
                all |= word;
                controls = controls >>> 1 | asciiBreakBytes(word);
            }
            marks[i] = transpose(controls);
            breaks += Long.bitCount(controls);
        }
        return (all & HIGH_BITS) == 0 ? breaks : -1;
    }

    /** The top bit of each byte that is zero. */
    private static long zeroBytes(long word) {
        return ~(((word & LOW_BITS) + LOW_BITS) | word) & HIGH_BITS;
    }

    /** The top bit of each byte from 10 to 13. */
    private static long breakBytes(long word) {
        return asciiBreakBytes(word & LOW_BITS) & ~word;
    }

    private static long asciiBreakBytes(long word) {
        return ((word + (128 - 10) * ONES) ^ (word + (128 - 14) * ONES)) & HIGH_BITS;
    }

    /** Turns bit k of byte j, which stands for byte j of word k, into bit j of byte k. */
    private static long transpose(long bits) {
        return swap(swap(swap(bits, 7, 0x00AA00AA00AA00AAL), 14, 0x0000CCCC0000CCCCL), 28, 0xF0F0F0F0L);
    }

    private static long swap(long bits, int distance, long mask) {
        long differing = (bits ^ bits >>> distance) & mask;
        return bits ^ differing ^ differing << distance;
    }

    private static int list(long[] marks, int count, int from, int[] positions, int first, int usual) {
        int next = first;
        for (int i = 0; i < count; i++) {
            long bits = marks[i];
            int base = from + (i << 6);
            int at = next;
            int least = at + usual;
            next += Long.bitCount(bits);
            // Writing the usual number, and overwriting the surplus later, makes the loop's exit easy to predict.
            do {
                positions[at] = base + Long.numberOfTrailingZeros(bits);
                bits &= bits - 1;
                positions[at + 1] = base + Long.numberOfTrailingZeros(bits);
                bits &= bits - 1;
                positions[at + 2] = base + Long.numberOfTrailingZeros(bits);
                bits &= bits - 1;
                positions[at + 3] = base + Long.numberOfTrailingZeros(bits);
                bits &= bits - 1;
                at += 4;
            } while (at < least || bits != 0);
        }
        return next;
    }

    private static int sum(long[] marks, int count) {
        int total = 0;
        for (int i = 0; i < count; i++) {
            total += Long.bitCount(marks[i]);
        }
        return total;
    }

    /** The position of the first {@code wanted} byte, or {@code to}. */
    public static int indexOf(byte[] data, int from, int to, byte wanted) {
        long pattern = (wanted & 0xff) * ONES;
        int at = from;
        for (; at < to && at <= data.length - 8; at += 8) {
            if (at - from == LONG_SEARCH) {
                at = skipAbsent(data, at, Math.min(to, data.length - 8), pattern);
            }
            long found = zeroBytes(Bytes.word(data, at) ^ pattern);
            if (found != 0) {
                return Math.min(to, at + (Long.numberOfTrailingZeros(found) >>> 3));
            }
        }
        while (at < to && data[at] != wanted) {
            at++;
        }
        return Math.min(at, to);
    }

    /** Moves on, 32 bytes at a time, for as long as none of them is the wanted one. */
    private static int skipAbsent(byte[] data, int from, int to, long pattern) {
        int at = from;
        for (; at <= to - 32; at += 32) {
            long borrows = 0;
            for (int k = 0; k < 32; k += 8) {
                long word = Bytes.word(data, at + k) ^ pattern;
                borrows |= (word - ONES) & ~word;
            }
            if ((borrows & HIGH_BITS) != 0) {
                break;
            }
        }
        return at;
    }
}
