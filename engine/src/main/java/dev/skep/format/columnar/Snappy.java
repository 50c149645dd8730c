package dev.skep.format.columnar;

import dev.skep.vector.Bytes;
import io.airlift.compress.v3.Compressor;
import io.airlift.compress.v3.Decompressor;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/**
 * Snappy in plain Java, for small files and where native code is not allowed. It is the usual codec of Parquet, and
 * the library's own fallback uses {@code sun.misc.Unsafe}, about which the JVM warns on standard error.
 */
final class Snappy implements Compressor, Decompressor {
    private static final int LITERAL = 0;
    private static final int NEAR_COPY = 1;
    private static final int COPY = 2;
    private static final int MAX_SHORT_LITERAL = 60;
    private static final int MAX_COPY = 64;
    private static final int MAX_OFFSET = 0xffff;
    private static final int MAX_HASH_BITS = 14;

    @Override
    public int decompress(byte[] in, int from, int length, byte[] out, int start, int room) {
        ByteSource header = new ByteSource(in, from, from + length);
        long size = header.readVarint();
        Corruption.unless(0 <= size && size <= room, "compressed data is larger than it may be");
        int inEnd = from + length;
        int outEnd = start + (int) size;
        int at = header.position();
        int to = start;
        while (at < inEnd) {
            int tag = in[at++] & 0xff;
            int kind = tag & 3;
            int count = (tag >>> 2) + 1;
            if (kind == LITERAL) {
                if (count > MAX_SHORT_LITERAL) {
                    int bytes = count - MAX_SHORT_LITERAL;
                    count = Math.toIntExact(Bytes.partialWord(in, at, bytes) + 1);
                    at += bytes;
                }
                Corruption.unless(count <= inEnd - at && count <= outEnd - to, "compressed data is damaged");
                Bytes.append(in, at, out, to, count);
                at += count;
            } else {
                int bytes = 1 << (kind - 1);
                int offset = (int) Bytes.partialWord(in, at, bytes);
                at += bytes;
                if (kind == NEAR_COPY) {
                    count = (tag >>> 2 & 7) + 4;
                    offset |= tag >>> 5 << 8;
                }
                Corruption.unless(
                        0 < offset && offset <= to - start && count <= outEnd - to, "compressed data is damaged");
                repeat(out, to, offset, count);
            }
            to += count;
        }
        Corruption.unless(at == inEnd && to == outEnd, "compressed data ends too early");
        return (int) size;
    }

    /** The copy may overlap its source, and may write a few bytes too many. */
    private static void repeat(byte[] out, int to, int offset, int count) {
        if (offset >= 8 && to + count <= out.length - 16) {
            Bytes.putWord(out, to, Bytes.word(out, to - offset));
            for (int i = 8; i < count; i += 8) {
                Bytes.putWord(out, to + i, Bytes.word(out, to + i - offset));
            }
        } else {
            for (int i = 0; i < count; i++) {
                out[to + i] = out[to + i - offset];
            }
        }
    }

    @Override
    public int maxCompressedLength(int length) {
        return 32 + length + length / 6;
    }

    @Override
    public int compress(byte[] in, int from, int length, byte[] out, int start, int room) {
        ByteSink header = new ByteSink();
        header.writeVarint(length);
        System.arraycopy(header.data(), 0, out, start, header.size());
        int to = start + header.size();
        int bits = Math.clamp(32 - Integer.numberOfLeadingZeros(length), 1, MAX_HASH_BITS);
        int[] lastSeen = new int[1 << bits];
        Arrays.fill(lastSeen, from);
        int end = from + length;
        int literals = from;
        for (int at = from + 1; at <= end - 4; ) {
            int word = ByteSource.intAt(in, at);
            int slot = (word * 0x1e35a7bd) >>> (32 - bits);
            int earlier = lastSeen[slot];
            lastSeen[slot] = at;
            if (at - earlier > MAX_OFFSET || ByteSource.intAt(in, earlier) != word) {
                // The longer nothing has matched, the larger the steps.
                at += 1 + ((at - literals) >>> 5);
                continue;
            }
            int differs = Arrays.mismatch(in, earlier, earlier + end - at, in, at, end);
            int count = differs < 0 ? end - at : differs;
            to = writeCopy(at - earlier, count, out, writeLiteral(in, literals, at, out, to));
            at += count;
            literals = at;
        }
        return writeLiteral(in, literals, end, out, to) - start;
    }

    private static int writeLiteral(byte[] in, int from, int end, byte[] out, int start) {
        int count = end - from;
        if (count == 0) {
            return start;
        }
        int to = start;
        int bytes = count <= MAX_SHORT_LITERAL ? 0 : 4 - Integer.numberOfLeadingZeros(count - 1) / 8;
        out[to++] = (byte) (((bytes == 0 ? count : MAX_SHORT_LITERAL + bytes) - 1) << 2);
        for (int i = 0; i < bytes; i++) {
            out[to++] = (byte) ((count - 1) >>> (8 * i));
        }
        System.arraycopy(in, from, out, to, count);
        return to + count;
    }

    private static int writeCopy(int offset, int length, byte[] out, int start) {
        int to = start;
        for (int left = length, count; left > 0; left -= count) {
            count = Math.min(left, MAX_COPY);
            if (4 <= count && count < 12 && offset < 2048) {
                out[to++] = (byte) (NEAR_COPY | (count - 4) << 2 | offset >>> 8 << 5);
                out[to++] = (byte) offset;
            } else {
                out[to++] = (byte) (COPY | (count - 1) << 2);
                out[to++] = (byte) offset;
                out[to++] = (byte) (offset >>> 8);
            }
        }
        return to;
    }

    @Override
    public int compress(MemorySegment in, MemorySegment out) {
        throw new UnsupportedOperationException("only arrays are compressed");
    }

    @Override
    public int decompress(MemorySegment in, MemorySegment out) {
        throw new UnsupportedOperationException("only arrays are decompressed");
    }
}
