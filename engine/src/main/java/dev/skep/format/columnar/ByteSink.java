package dev.skep.format.columnar;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.vector.Bytes;
import dev.skep.vector.BytesVector;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.LongVector;
import java.util.Arrays;

/** A growing array of encoded bytes. Fixed-width numbers are little-endian. */
public final class ByteSink {
    /** Lets a short value be written as a whole word. */
    private static final int SLACK = 16;

    private byte[] data = new byte[32];
    private int size;

    /** The array to write into directly, with {@code length} bytes and two more words free at {@link #size}. */
    public byte[] room(long length) {
        long needed = size + length + SLACK;
        if (needed > data.length) {
            if (needed > Integer.MAX_VALUE - SLACK) {
                throw new SkepException(ErrorCode.LIMIT_EXCEEDED, "a column of one row group has grown past 2 GB");
            }
            data = Arrays.copyOf(data, Math.clamp(2L * data.length, (int) needed, Integer.MAX_VALUE - SLACK));
        }
        return data;
    }

    /** Says where a direct write stopped; 0 empties the sink. */
    public void moveTo(int position) {
        size = position;
    }

    public void writeByte(int value) {
        room(1)[size++] = (byte) value;
    }

    /** Writes the lowest {@code bytes} of a number. */
    public void writeFixed(long value, int bytes) {
        Bytes.putWord(room(bytes), size, value);
        size += bytes;
    }

    /** Writes the lowest {@code bytes} of each number. */
    public void writeFixed(LongVector numbers, int bytes) {
        byte[] out = room((long) bytes * numbers.size());
        long[] values = numbers.values();
        for (int i = 0; i < numbers.size(); i++) {
            Bytes.putWord(out, size + i * bytes, values[i]);
        }
        size += bytes * numbers.size();
    }

    /** Writes strings one after another, each after four bytes of length if that is asked for. */
    public void writeAll(BytesVector strings, boolean withLengths) {
        long total = 0;
        for (int i = 0; i < strings.size(); i++) {
            total += strings.length(i) + 4;
        }
        byte[] out = room(total);
        int at = size;
        for (int i = 0; i < strings.size(); i++) {
            int length = strings.length(i);
            if (withLengths) {
                Bytes.putWord(out, at, length);
                at += 4;
            }
            Bytes.append(strings.data(), strings.start(i), out, at, length);
            at += length;
        }
        size = at;
    }

    public void writeVarint(long value) {
        byte[] out = room(10);
        long rest = value;
        for (; (rest & ~0x7fL) != 0; rest >>>= 7) {
            out[size++] = (byte) (rest | 0x80);
        }
        out[size++] = (byte) rest;
    }

    public void write(byte[] bytes, int from, int to) {
        Bytes.append(bytes, from, room(to - from), size, to - from);
        size += to - from;
    }

    public void write(byte[] bytes) {
        write(bytes, 0, bytes.length);
    }

    public void write(ByteSink other) {
        write(other.data, 0, other.size);
    }

    public byte[] data() {
        return data;
    }

    public int size() {
        return size;
    }

    public byte[] toArray() {
        return Arrays.copyOf(data, size);
    }

    /** Interleaves negative and positive numbers, so that small ones of either sign have few bits. */
    public static long zigzag(long value) {
        return value << 1 ^ value >> 63;
    }

    /** The IEEE 754 bits of numbers, as floats or as doubles. */
    public static LongVector bits(DoubleVector numbers, boolean single) {
        long[] bits = new long[numbers.size()];
        for (int i = 0; i < bits.length; i++) {
            double value = numbers.get(i);
            bits[i] = single ? Float.floatToRawIntBits((float) value) : Double.doubleToRawLongBits(value);
        }
        return new LongVector(bits.length, null, bits);
    }
}
