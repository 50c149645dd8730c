package dev.skep.vector;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** Builds a {@link BytesVector}. A value is added whole, or written in pieces and then finished. */
public final class BytesBuilder extends VectorBuilder {
    private byte[] data;
    private int[] starts;
    private int[] ends;
    private int start;
    private int position;

    public BytesBuilder(int capacity) {
        this(capacity, (int) Math.min(8L * capacity, 1 << 26));
    }

    public BytesBuilder(int capacity, int dataCapacity) {
        super(capacity);
        data = new byte[dataCapacity];
        starts = new int[capacity];
        ends = new int[capacity];
    }

    public void add(byte[] bytes, int from, int to) {
        write(bytes, from, to);
        finish();
    }

    public void add(byte[] bytes) {
        add(bytes, 0, bytes.length);
    }

    public void add(String text) {
        add(text.getBytes(UTF_8));
    }

    public void write(int oneByte) {
        room(1)[position++] = (byte) oneByte;
    }

    public void write(byte[] bytes, int from, int to) {
        System.arraycopy(bytes, from, room(to - from), position, to - from);
        position += to - from;
    }

    /** As {@link #write(byte[], int, int)} and quicker for a few bytes, but it may overwrite what lies after them. */
    public void append(byte[] bytes, int from, int to) {
        Bytes.append(bytes, from, room(to - from + 16L), position, to - from);
        position += to - from;
    }

    /** The array to write into directly, with {@code length} bytes free at {@link #position}. */
    public byte[] room(long length) {
        if (length > data.length - position) {
            data = Arrays.copyOf(data, grown(data.length, position + length));
        }
        return data;
    }

    public int position() {
        return position;
    }

    /** Says where a direct write stopped. */
    public void moveTo(int newPosition) {
        position = newPosition;
    }

    /** Ends the value that was being written. */
    public void finish() {
        reserve(1);
        starts[size] = start;
        ends[size++] = position;
        start = position;
    }

    /** Whether a finished row holds exactly these bytes. */
    public boolean matches(int row, byte[] bytes, int from, int to) {
        return Bytes.equal(data, starts[row], ends[row], bytes, from, to);
    }

    @Override
    public BytesVector build() {
        return new BytesVector(size, nulls, data, starts, ends);
    }

    /** Drops what was written of the value. */
    @Override
    void addPlaceholder() {
        position = start;
        finish();
    }

    @Override
    void addValue(FlatVector from, int row) {
        BytesVector strings = (BytesVector) from;
        add(strings.data, strings.starts[row], strings.ends[row]);
    }

    @Override
    void addValues(FlatVector from) {
        BytesVector strings = (BytesVector) from;
        long total = 0;
        for (int i = 0; i < strings.size; i++) {
            total += strings.isNull(i) ? 0 : strings.length(i);
        }
        byte[] target = room(total);
        int at = position;
        for (int i = 0; i < strings.size; i++) {
            int length = strings.isNull(i) ? 0 : strings.length(i);
            Bytes.append(strings.data, strings.starts[i], target, at, length);
            starts[size + i] = at;
            at += length;
            ends[size + i] = at;
        }
        size += strings.size;
        start = at;
        position = at;
    }

    @Override
    void resize(int rows) {
        starts = Arrays.copyOf(starts, rows);
        ends = Arrays.copyOf(ends, rows);
    }
}
