package dev.skep.format.codec;

import dev.skep.vector.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Decodes bzip2 one block at a time, from any place in a file. Blocks begin with a 48-bit mark at any bit, so a reader
 * that starts in the middle looks for the next mark.
 */
final class Bzip2Blocks {
    private static final long BLOCK_MARK = 0x314159265359L;
    private static final long END_MARK = 0x177245385090L;
    private static final long MARK_MASK = (1L << 48) - 1;
    private static final int MAX_BLOCK = 900_000;
    private static final int GROUP_SIZE = 50;
    private static final int[] CRC_TABLE = crcTable();

    private final BitInput in;
    private long blockStart;
    private int[] links = new int[0];
    private byte[] output = new byte[0];

    Bzip2Blocks(InputStream in) {
        this.in = new BitInput(in);
    }

    /** The byte of the input in which the mark of the current block begins. */
    long blockStart() {
        return blockStart;
    }

    /** Moves to the first block of a file, or answers false if it has none. */
    boolean first() throws IOException {
        readStreamHeader();
        return next();
    }

    /** Moves to the block after the one that was decoded, across the joins of concatenated streams. */
    boolean next() throws IOException {
        while (true) {
            blockStart = in.position() >> 3;
            long mark = (long) in.take(24) << 24 | in.take(24);
            if (mark == BLOCK_MARK) {
                return true;
            }
            if (mark != END_MARK) {
                throw new IOException("a block does not begin where the last one ends");
            }
            in.take(32);
            in.skipToNextByte();
            if (in.atEnd()) {
                return false;
            }
            readStreamHeader();
        }
    }

    /** Moves to the next thing that looks like a block and begins before byte {@code limit}. */
    boolean search(long limit) throws IOException {
        long window = 0;
        while ((in.position() - 47) >> 3 < limit) {
            if (in.atEnd()) {
                return false;
            }
            window = (window << 1 | in.take(1)) & MARK_MASK;
            if (window == BLOCK_MARK && in.position() >= 48) {
                blockStart = (in.position() - 48) >> 3;
                return true;
            }
        }
        return false;
    }

    private void readStreamHeader() throws IOException {
        int header = in.take(32);
        if (header >>> 8 != 0x425A68 || (header & 0xff) < '1' || (header & 0xff) > '9') {
            throw new IOException("not in bzip2 format");
        }
    }

    /** The bytes of the current block, which last until the next call. */
    ByteBuffer decode() throws IOException {
        int checksum = in.take(32);
        if (in.take(1) != 0) {
            throw new IOException("randomized blocks, which bzip2 has not written since 1999, cannot be read");
        }
        int origin = in.take(24);
        byte[] alphabet = readAlphabet();
        int tableCount = in.take(3);
        require(alphabet.length > 0 && tableCount >= 2 && tableCount <= 6);
        byte[] selectors = readSelectors(tableCount);
        Huffman[] tables = new Huffman[tableCount];
        for (int i = 0; i < tableCount; i++) {
            tables[i] = new Huffman(readCodeLengths(alphabet.length + 2));
        }
        int[] counts = new int[256];
        int length = readSymbols(alphabet, selectors, tables, counts);
        require(origin < length);
        int size = unsort(length, origin, counts);
        int crc = -1;
        for (int i = 0; i < size; i++) {
            crc = crc << 8 ^ CRC_TABLE[(crc >>> 24 ^ output[i]) & 0xff];
        }
        if (~crc != checksum) {
            throw new IOException("a block fails its checksum");
        }
        return ByteBuffer.wrap(output, 0, size);
    }

    private byte[] readAlphabet() throws IOException {
        byte[] used = new byte[256];
        int count = 0;
        int ranges = in.take(16);
        for (int range = 0; range < 16; range++) {
            int members = (ranges << range & 0x8000) == 0 ? 0 : in.take(16);
            for (int i = 0; i < 16; i++) {
                if ((members << i & 0x8000) != 0) {
                    used[count++] = (byte) (range << 4 | i);
                }
            }
        }
        return Arrays.copyOf(used, count);
    }

    private byte[] readSelectors(int tableCount) throws IOException {
        byte[] selectors = new byte[in.take(15)];
        byte[] recent = {0, 1, 2, 3, 4, 5};
        for (int i = 0; i < selectors.length; i++) {
            int rank = 0;
            while (in.take(1) != 0) {
                require(++rank < tableCount);
            }
            selectors[i] = moveToFront(recent, rank);
        }
        return selectors;
    }

    private static byte moveToFront(byte[] recent, int rank) {
        byte chosen = recent[rank];
        if (rank < 8 && recent.length >= 8) {
            long word = Bytes.word(recent, 0);
            long moved = -1L >>> ((7 - rank) << 3);
            Bytes.putWord(recent, 0, ((word << 8 | (chosen & 0xff)) & moved) | (word & ~moved));
        } else {
            System.arraycopy(recent, 0, recent, 1, rank);
            recent[0] = chosen;
        }
        return chosen;
    }

    private int[] readCodeLengths(int symbols) throws IOException {
        int[] lengths = new int[symbols];
        int length = in.take(5);
        for (int i = 0; i < symbols; i++) {
            while (in.take(1) != 0) {
                length += in.take(1) == 0 ? 1 : -1;
            }
            require(length >= 1 && length <= Huffman.MAX_CODE_LENGTH);
            lengths[i] = length;
        }
        return lengths;
    }

    /** Undoes the Huffman, run-length and move-to-front codes, leaving the sorted block in {@link #links}. */
    private int readSymbols(byte[] recent, byte[] selectors, Huffman[] tables, int[] counts) throws IOException {
        int length = 0;
        int run = 0;
        int runBit = 0;
        for (byte selector : selectors) {
            Huffman table = tables[selector];
            for (int i = 0; i < GROUP_SIZE; i++) {
                int symbol = readSymbol(table);
                if (symbol < 2) {
                    require(runBit < 21);
                    run += (symbol + 1) << runBit++;
                    continue;
                }
                if (length + run >= links.length) {
                    require(length + run <= MAX_BLOCK);
                    links = Arrays.copyOf(links, Math.min(MAX_BLOCK + 1, 2 * (length + run) + 1024));
                }
                counts[recent[0] & 0xff] += run;
                for (; run > 0; run--) {
                    links[length++] = recent[0] & 0xff;
                }
                runBit = 0;
                if (symbol > recent.length) {
                    return length;
                }
                int value = moveToFront(recent, symbol - 1) & 0xff;
                counts[value]++;
                links[length++] = value;
            }
        }
        throw new IOException("a block has no end");
    }

    private int readSymbol(Huffman table) throws IOException {
        int found = table.lookUp(in.peek(Huffman.MAX_CODE_LENGTH));
        require(found != 0);
        in.skip(found & 31);
        return found >> 5;
    }

    /** Undoes the Burrows-Wheeler transform and the runs that were coded before it, and returns the size. */
    private int unsort(int length, int origin, int[] counts) {
        for (int value = 0, before = 0; value < counts.length; value++) {
            int count = counts[value];
            counts[value] = before;
            before += count;
        }
        for (int i = 0; i < length; i++) {
            links[counts[links[i] & 0xff]++] |= i << 8;
        }
        int size = 0;
        int previous = -1;
        int repeats = 0;
        for (int i = 0, at = links[origin] >>> 8; i < length; i++) {
            int value = links[at] & 0xff;
            at = links[at] >>> 8;
            if (size + 256 > output.length) {
                output = Arrays.copyOf(output, Math.max(length, 2 * size) + 256);
            }
            if (repeats == 4) {
                Arrays.fill(output, size, size + value, (byte) previous);
                size += value;
                repeats = 0;
            } else {
                repeats = value == previous ? repeats + 1 : 1;
                previous = value;
                output[size++] = (byte) value;
            }
        }
        return size;
    }

    static void require(boolean condition) throws IOException {
        if (!condition) {
            throw new IOException("a block breaks the rules of the format");
        }
    }

    private static int[] crcTable() {
        int[] table = new int[256];
        for (int i = 0; i < table.length; i++) {
            int crc = i << 24;
            for (int bit = 0; bit < 8; bit++) {
                crc = crc << 1 ^ (crc >> 31 & 0x04C11DB7);
            }
            table[i] = crc;
        }
        return table;
    }
}
