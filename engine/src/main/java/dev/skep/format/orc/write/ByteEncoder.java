package dev.skep.format.orc.write;

import dev.skep.format.columnar.ByteSink;
import dev.skep.format.orc.meta.Runs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Run-length encodes bytes, or bits that it packs into bytes. A run ends where a stride begins. */
final class ByteEncoder {
    private static final int MAX_REPEAT = 127 + Runs.MIN_REPEAT;
    private static final int MAX_LITERALS = 128;

    private final boolean packsBits;
    private final ByteSink raw = new ByteSink();
    /** The whole bytes, and the bits after them, before each stride. */
    private final List<int[]> strides = new ArrayList<>();

    private int partial;
    private int partialBits;

    ByteEncoder(boolean packsBits) {
        this.packsBits = packsBits;
    }

    void addByte(long value) {
        raw.writeByte((int) value);
    }

    void addBit(boolean set) {
        partial = partial << 1 | (set ? 1 : 0);
        if (++partialBits == 8) {
            raw.writeByte(partial);
            partialBits = 0;
        }
    }

    void addSetBits(int count) {
        int left = count;
        for (; left > 0 && partialBits > 0; left--) {
            addBit(true);
        }
        Arrays.fill(raw.room(left / 8), raw.size(), raw.size() + left / 8, (byte) -1);
        raw.moveTo(raw.size() + left / 8);
        for (left %= 8; left > 0; left--) {
            addBit(true);
        }
    }

    void mark() {
        strides.add(new int[] {raw.size(), partialBits});
    }

    int bufferedBytes() {
        return raw.size();
    }

    MarkedBytes finish() {
        while (partialBits > 0) {
            addBit(false);
        }
        MarkedBytes stream = new MarkedBytes();
        for (int i = 0; i < strides.size(); i++) {
            int[] stride = strides.get(i);
            int offset = stream.bytes().size();
            stream.marks().add(packsBits ? new int[] {offset, 0, stride[1]} : new int[] {offset, 0});
            encode(stride[0], i + 1 < strides.size() ? strides.get(i + 1)[0] : raw.size(), stream.bytes());
        }
        return stream;
    }

    private void encode(int from, int to, ByteSink out) {
        byte[] data = raw.data();
        for (int at = from, end; at < to; at = end) {
            end = at + 1;
            if (repeats(at, to)) {
                while (end < to && end - at < MAX_REPEAT && data[end] == data[at]) {
                    end++;
                }
                out.writeByte(end - at - Runs.MIN_REPEAT);
                out.writeByte(data[at]);
            } else {
                while (end < to && end - at < MAX_LITERALS && !repeats(end, to)) {
                    end++;
                }
                out.writeByte(at - end);
                out.write(data, at, end);
            }
        }
    }

    private boolean repeats(int at, int to) {
        byte[] data = raw.data();
        return at + 2 < to && data[at] == data[at + 1] && data[at] == data[at + 2];
    }
}
