package dev.skep.format.parquet.write;

import dev.skep.format.columnar.ByteSink;
import dev.skep.vector.Bytes;
import java.util.Arrays;

/** Encodes small numbers as runs of one value, and runs of values that are packed lowest bit first. */
final class HybridEncoder {
    private static final int GROUP = 8;
    /** Shorter repeats save little, and break up the packed runs that are quick to read. */
    private static final int MIN_REPEAT = 32;

    private int[] values = new int[0];
    private int size;
    /** Repeats of one value that come after those in the array. Most columns have no other levels. */
    private int pending;

    private int pendingValue;

    void add(int[] more, int count) {
        settle(count);
        System.arraycopy(more, 0, values, size, count);
        size += count;
    }

    void repeat(int value, int count) {
        if (value != pendingValue) {
            settle(0);
        }
        pendingValue = value;
        pending += count;
    }

    private void settle(int more) {
        int needed = size + pending + more;
        if (values.length < needed) {
            values = Arrays.copyOf(values, Math.max(needed, 2 * values.length));
        }
        Arrays.fill(values, size, size + pending, pendingValue);
        size += pending;
        pending = 0;
    }

    /** Writes the levels so far after their length in bytes, and forgets them. A highest level of 0 needs none. */
    void flushLevels(int max, ByteSink out) {
        if (max > 0) {
            ByteSink runs = new ByteSink();
            if (size == 0) {
                writeRepeat(pendingValue, pending, width(max), runs);
            } else {
                settle(0);
                encode(values, size, width(max), runs);
            }
            out.writeFixed(runs.size(), 4);
            out.write(runs);
        }
        size = 0;
        pending = 0;
    }

    /** Writes the values so far as one bit each, with no runs, and forgets them. */
    void flushBits(ByteSink out) {
        pack(values, 0, size, 1, out);
        size = 0;
    }

    static int width(int max) {
        return 32 - Integer.numberOfLeadingZeros(max);
    }

    static void encode(int[] values, int count, int width, ByteSink out) {
        int literals = 0;
        for (int at = 0; at + MIN_REPEAT <= count; ) {
            int end = at;
            if (values[at] == values[at + MIN_REPEAT - 1]) {
                while (end < count && values[end] == values[at]) {
                    end++;
                }
            }
            if (end - at < MIN_REPEAT) {
                at += 2 * GROUP;
                continue;
            }
            writePacked(values, literals, at, width, out);
            writeRepeat(values[at], end - at, width, out);
            literals = end;
            at = end;
        }
        writePacked(values, literals, count, width, out);
    }

    private static void writeRepeat(int value, int count, int width, ByteSink out) {
        out.writeVarint((long) count << 1);
        out.writeFixed(value, (width + 7) >>> 3);
    }

    private static void writePacked(int[] values, int from, int to, int width, ByteSink out) {
        if (from < to) {
            out.writeVarint((long) Math.ceilDiv(to - from, GROUP) << 1 | 1);
            pack(values, from, to, width, out);
        }
    }

    /** Fills the last group up with zeros. */
    private static void pack(int[] values, int from, int to, int width, ByteSink out) {
        int end = out.size() + Math.ceilDiv(to - from, GROUP) * width;
        byte[] data = out.room(end - out.size());
        int at = out.size();
        long word = 0;
        int bits = 0;
        for (int i = from; i < to; i++) {
            word |= (long) values[i] << bits;
            bits += width;
            if (bits >= 32) {
                Bytes.putWord(data, at, word);
                at += 4;
                word >>>= 32;
                bits -= 32;
            }
        }
        Arrays.fill(data, at, Math.max(at, end), (byte) 0);
        Bytes.putWord(data, at, word);
        out.moveTo(end);
    }
}
