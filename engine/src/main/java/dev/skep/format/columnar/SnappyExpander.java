package dev.skep.format.columnar;

import static dev.skep.format.columnar.SnappyPacker.COPY;
import static dev.skep.format.columnar.SnappyPacker.MAX_COPY;
import static dev.skep.format.columnar.SnappyPacker.MAX_SHORT_LITERAL;
import static dev.skep.format.columnar.SnappyPacker.NEAR_COPY;

import dev.skep.vector.Bytes;
import io.airlift.compress.v3.Decompressor;
import java.lang.foreign.MemorySegment;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Decompresses Snappy, the usual codec of Parquet, on one thread. A column of numbers is a literal of a byte or two
 * and then a copy for each value. Taking both from one word makes such pages quicker here than in the native library.
 */
final class SnappyExpander implements Decompressor {
    private static final int LITERAL = 0;

    /** How far past an element the quick loop may read and write. */
    private static final int SLACK = MAX_COPY + 16;

    private static final int STRETCH_BYTES = 1 << 13;

    /** For the tag of a copy: its length, the offset's bits that the tag has, and above them a mask for those that follow. */
    private static final int[] COPIES = new int[256];

    static {
        for (int high = 0; high < 64; high++) {
            COPIES[high << 2 | NEAR_COPY] = (high & 7) + 4 | high >> 3 << 8 | 0xff << 16;
            COPIES[high << 2 | COPY] = high + 1 | 0xffff << 16;
        }
    }

    private int inPosition;
    private int outPosition;

    /** Whether copies are longer than a word so often that asking costs more than copying too much. */
    private boolean longCopies;

    /** Whether the latest stretch made about a word from each literal and copy. */
    private boolean inWords;

    private final LongFunction<@Nullable Decompressor> linked;

    /** Pages that do not begin like a column of numbers go to the library that {@code linked} gives for their size. */
    SnappyExpander(LongFunction<@Nullable Decompressor> linked) {
        this.linked = linked;
    }

    @Override
    public int decompress(byte[] in, int from, int length, byte[] out, int start, int room) {
        int inEnd = from + length;
        ByteSource header = new ByteSource(in, from, inEnd);
        long size = header.readVarint();
        Corruption.unless(0 <= size && size <= room, "compressed data is larger than it may be");
        int outEnd = start + (int) size;
        inPosition = header.position();
        outPosition = start;
        inWords = false;
        boolean judged = false;
        while (inPosition < inEnd) {
            expandUsual(
                    in, inEnd - SLACK, out, start, (int) Math.min(outEnd - SLACK, (long) outPosition + STRETCH_BYTES));
            expandOne(in, inEnd, out, start, outEnd);
            if (!judged && outPosition - start >= STRETCH_BYTES) {
                Decompressor library = !inWords && size > 4 * STRETCH_BYTES ? linked.apply(size) : null;
                if (library != null) {
                    return library.decompress(in, from, length, out, start, room);
                }
                judged = true;
            }
        }
        Corruption.unless(inPosition == inEnd && outPosition == outEnd, "compressed data ends too early");
        return (int) size;
    }

    /** Stops at the limits, and before a long literal or a copy that is very near, very far or damaged. */
    private void expandUsual(byte[] in, int inLimit, byte[] out, int start, int outLimit) {
        int at = inPosition;
        int to = outPosition;
        int oneWord = longCopies ? 0 : 8;
        int rounds = 0;
        for (; at < inLimit && to < outLimit; rounds++) {
            long word = Bytes.word(in, at);
            int tag = (int) word & 0xff;
            if ((tag & 3) == LITERAL) {
                int count = (tag >>> 2) + 1;
                if (count <= 4) {
                    Bytes.putWord(out, to, word >>> 8);
                    word = word >>> 16 >>> (2 * tag);
                } else if (count <= 16) {
                    Bytes.putWord(out, to, Bytes.word(in, at + 1));
                    Bytes.putWord(out, to + 8, Bytes.word(in, at + 9));
                    word = Bytes.word(in, at + 1 + count);
                } else {
                    break;
                }
                at += count + 1;
                to += count;
            }
            int copy = COPIES[(int) word & 0xff];
            int offset = ((int) word >>> 8 & copy >>> 16) | (copy & 0x700);
            int source = to - offset;
            if (offset < 8 || source < start) {
                break;
            }
            int count = copy & 0xff;
            Bytes.putWord(out, to, Bytes.word(out, source));
            if (count > oneWord) {
                copyWords(out, source, to, count);
            }
            to += count;
            at += ((int) word & 3) + 1;
        }
        if (rounds > 64) {
            longCopies = to - outPosition > 8 * rounds + 64;
            inWords = Math.abs(to - outPosition - 8 * rounds) < rounds / 8 && at - inPosition > 15 * rounds / 4;
        }
        inPosition = at;
        outPosition = to;
    }

    /** All but the first word of a copy. */
    private static void copyWords(byte[] out, int source, int to, int count) {
        Bytes.putWord(out, to + 8, Bytes.word(out, source + 8));
        Bytes.putWord(out, to + 16, Bytes.word(out, source + 16));
        if (count > 24) {
            for (int i = 24; i < MAX_COPY; i += 8) {
                Bytes.putWord(out, to + i, Bytes.word(out, source + i));
            }
        }
    }

    /** Any one element, with every check. */
    private void expandOne(byte[] in, int inEnd, byte[] out, int start, int outEnd) {
        int at = inPosition;
        int to = outPosition;
        int tag = in[at++] & 0xff;
        int count = (tag >>> 2) + 1;
        if ((tag & 3) == LITERAL) {
            if (count > MAX_SHORT_LITERAL) {
                int bytes = count - MAX_SHORT_LITERAL;
                count = Math.toIntExact(Bytes.partialWord(in, at, bytes) + 1);
                at += bytes;
            }
            Corruption.unless(count <= inEnd - at && count <= outEnd - to, "compressed data is damaged");
            System.arraycopy(in, at, out, to, count);
            at += count;
        } else {
            int bytes = 1 << ((tag & 3) - 1);
            int offset = (int) Bytes.partialWord(in, at, bytes);
            at += bytes;
            if ((tag & 3) == NEAR_COPY) {
                count = COPIES[tag] & 0xff;
                offset |= COPIES[tag] & 0x700;
            }
            Corruption.unless(0 < offset && offset <= to - start && count <= outEnd - to, "compressed data is damaged");
            repeat(out, to, offset, count, outEnd);
        }
        inPosition = at;
        outPosition = to + count;
    }

    /** A copy that may overlap its source. */
    private static void repeat(byte[] out, int to, int offset, int count, int outEnd) {
        if (offset >= 8 || count > outEnd - to - 8) {
            for (int i = 0; i < count; i++) {
                out[to + i] = out[to + i - offset];
            }
            return;
        }
        long pattern = Bytes.partialWord(out, to - offset, offset);
        for (int bits = 8 * offset; bits < 64; bits *= 2) {
            pattern |= pattern << bits;
        }
        for (int i = 0, step = 8 - 8 % offset; i < count; i += step) {
            Bytes.putWord(out, to + i, pattern);
        }
    }

    @Override
    public int decompress(MemorySegment in, MemorySegment out) {
        throw new UnsupportedOperationException("only arrays are decompressed");
    }
}
