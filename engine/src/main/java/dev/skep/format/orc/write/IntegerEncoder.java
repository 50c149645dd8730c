package dev.skep.format.orc.write;

import dev.skep.format.columnar.ByteSink;
import dev.skep.format.orc.meta.Runs;
import dev.skep.vector.Bytes;
import java.util.Arrays;

/**
 * Writes version 2 of ORC's run-length encoding. It favours long runs, and widths that divide or fill bytes: they are
 * quick to decode, and a codec finds in them what short runs would have saved.
 */
final class IntegerEncoder {
    /** Repeats are looked for in steps of this many values. */
    private static final int PROBE = 16;

    /** Fewer repeats may yet be joined by others. */
    private static final int LONG_REPEAT = 128;

    private final boolean signed;
    private final MarkedBytes stream = new MarkedBytes();
    private long[] pending = new long[0];
    private int size;

    IntegerEncoder(boolean signed) {
        this.signed = signed;
    }

    void add(long value) {
        makeRoom(1);
        pending[size++] = value;
    }

    void add(long[] values, int count) {
        for (int from = 0, step; from < count; from += step) {
            step = makeRoom(count - from);
            System.arraycopy(values, from, pending, size, step);
            size += step;
        }
    }

    void add(int[] values, int from, int to) {
        for (int at = from, step; at < to; at += step) {
            step = makeRoom(to - at);
            for (int i = 0; i < step; i++) {
                pending[size + i] = values[at + i];
            }
            size += step;
        }
    }

    void repeat(long value, int count) {
        int left = count;
        for (int run; left >= LONG_REPEAT; left -= run) {
            flush();
            run = Math.min(left, Runs.MAX_LENGTH);
            writeDeltaHeader(value, run, 0, 0);
        }
        for (; left > 0; left--) {
            add(value);
        }
    }

    /** Answers for how many of the wanted values there is room, which is at least one. */
    private int makeRoom(int wanted) {
        if (size == Runs.MAX_LENGTH) {
            flush();
        } else if (size == pending.length) {
            pending = Arrays.copyOf(pending, Math.min(Runs.MAX_LENGTH, 2 * size + wanted));
        }
        return Math.min(wanted, pending.length - size);
    }

    void mark() {
        flush();
        stream.marks().add(new int[] {stream.bytes().size(), 0});
    }

    long bufferedBytes() {
        return stream.bytes().size() + 8L * size;
    }

    MarkedBytes finish() {
        flush();
        return stream;
    }

    private void flush() {
        long[] values = pending;
        int literals = 0;
        for (int at = 0; at + PROBE <= size; ) {
            int end = at;
            if (values[at] == values[at + PROBE - 1]) {
                while (end < size && values[end] == values[at]) {
                    end++;
                }
            }
            if (end - at < PROBE) {
                at += PROBE;
                continue;
            }
            while (at > literals && values[at - 1] == values[at]) {
                at--;
            }
            writeLiterals(literals, at);
            writeDeltaHeader(values[at], end - at, 0, 0);
            literals = end;
            at = end;
        }
        writeLiterals(literals, size);
        size = 0;
    }

    private void writeLiterals(int from, int to) {
        if (from == to || (to - from >= Runs.MIN_REPEAT && writeIfMonotonic(from, to))) {
            return;
        }
        long bits = 0;
        for (int i = from; i < to; i++) {
            long value = signed ? ByteSink.zigzag(pending[i]) : pending[i];
            pending[i] = value;
            bits |= value;
        }
        int width = width(bits);
        writeHeader(Runs.DIRECT, Runs.code(width), to - from);
        pack(from, to, width);
    }

    /** A run of differences takes its direction from the first of them. */
    private boolean writeIfMonotonic(int from, int to) {
        long[] values = pending;
        long first = values[from + 1] - values[from];
        long direction = first < 0 ? -1 : 1;
        long bits = 0;
        long unlike = 0;
        for (int i = from + 1; i < to; i++) {
            long step = values[i] - values[i - 1];
            boolean overflows = ((values[i] ^ values[i - 1]) & (values[i] ^ step)) < 0;
            if (overflows || step * direction < 0) {
                return false;
            }
            bits |= step * direction;
            unlike |= step ^ first;
        }
        // The code for a width of one bit is taken: it means that all the steps are equal.
        int width = unlike == 0 ? 0 : Math.max(2, width(bits));
        writeDeltaHeader(values[from], to - from, first, width);
        if (width > 0) {
            for (int i = to - 1; i >= from + 2; i--) {
                values[i] = (values[i] - values[i - 1]) * direction;
            }
            pack(from + 2, to, width);
        }
        return true;
    }

    private void writeDeltaHeader(long first, int length, long step, int width) {
        writeHeader(Runs.DELTA, Runs.code(width), length);
        stream.bytes().writeVarint(signed ? ByteSink.zigzag(first) : first);
        stream.bytes().writeVarint(ByteSink.zigzag(step));
    }

    private void writeHeader(int kind, int code, int length) {
        stream.bytes().writeByte(kind << 6 | code << 1 | (length - 1) >>> 8);
        stream.bytes().writeByte(length - 1);
    }

    private static int width(long bits) {
        int needed = 64 - Long.numberOfLeadingZeros(bits);
        return needed <= 2 ? Math.max(needed, 1) : needed <= 4 ? 4 : (needed + 7) & ~7;
    }

    private void pack(int from, int to, int width) {
        ByteSink out = stream.bytes();
        int length = ((to - from) * width + 7) >>> 3;
        byte[] data = out.room(length);
        int at = out.size();
        int perWord = 64 / width;
        for (int i = from; i < to; at += perWord * width / 8) {
            long word = 0;
            for (int shift = 64 - width, end = Math.min(to, i + perWord); i < end; i++, shift -= width) {
                word |= pending[i] << shift;
            }
            Bytes.putWord(data, at, Long.reverseBytes(word));
        }
        out.moveTo(out.size() + length);
    }
}
