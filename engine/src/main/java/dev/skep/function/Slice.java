package dev.skep.function;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.vector.Bytes;
import dev.skep.vector.BytesBuilder;
import java.util.Arrays;

/** A string or binary argument. The loop moves one slice from row to row, so a function must not keep it. */
public final class Slice {
    private final byte[] data;
    private int start;
    private int end;

    public Slice(byte[] data) {
        this.data = data;
        this.end = data.length;
    }

    public static Slice of(String text) {
        return new Slice(text.getBytes(UTF_8));
    }

    public byte[] data() {
        return data;
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    public int length() {
        return end - start;
    }

    /** Moves this slice to other positions in {@link #data}. */
    public Slice moveTo(int newStart, int newEnd) {
        start = newStart;
        end = newEnd;
        return this;
    }

    public byte[] copy() {
        return Arrays.copyOfRange(data, start, end);
    }

    public boolean holds(byte[] bytes) {
        return Bytes.equal(data, start, end, bytes, 0, bytes.length);
    }

    public void writeTo(BytesBuilder out) {
        write(start, end, out);
    }

    /** Writes the bytes between two positions in {@link #data}. */
    public void write(int from, int to, BytesBuilder out) {
        out.append(data, from, to);
    }

    @Override
    public String toString() {
        return new String(data, start, end - start, UTF_8);
    }
}
