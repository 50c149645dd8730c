package dev.skep.format.parquet.meta;

import dev.skep.format.columnar.ByteSink;
import dev.skep.format.parquet.meta.Fields.BloomHeader;
import dev.skep.vector.Bytes;
import dev.skep.vector.BytesVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import io.airlift.compress.v3.xxhash.XxHash64JavaHasher;

/** Parquet's Bloom filter: a value sets one bit in each of the eight words of one block. */
public final class BlockBloomFilter {
    public static final int BLOCK_BYTES = 32;

    private static final int MAX_BYTES = 1 << 20;
    private static final int[] SALTS = {
        0x47b6137b, 0x44974d91, 0x8824ad5b, 0xa2b7289d, 0x705495c7, 0x2df1424b, 0x9efc4947, 0x5c6bfb31
    };

    private BlockBloomFilter() {}

    /** Hashes a string, or the lowest {@code width} bytes of a number. */
    public static long hash(FlatVector values, int row, int width) {
        if (values instanceof BytesVector strings) {
            return XxHash64JavaHasher.hash(strings.data(), strings.start(row), strings.length(row), 0);
        }
        byte[] word = new byte[8];
        Bytes.putWord(word, 0, ((LongVector) values).get(row));
        return XxHash64JavaHasher.hash(word, 0, width, 0);
    }

    /** Where the block for a hash begins in a filter of some size. */
    public static long blockOffset(long hash, long filterBytes) {
        return (((hash >>> 32) * (filterBytes / BLOCK_BYTES)) >>> 32) * BLOCK_BYTES;
    }

    public static boolean mayContain(byte[] block, long hash) {
        for (int word = 0; word < SALTS.length; word++) {
            int bit = bit(hash, word);
            if ((block[bit >>> 3] >> (bit & 7) & 1) == 0) {
                return false;
            }
        }
        return true;
    }

    /** Writes the header and the bits of a filter for some hashes. */
    public static void write(LongVector hashes, double errorRate, ByteSink out) {
        double wantedBytes = -hashes.size() / Math.log(1 - Math.pow(errorRate, 1.0 / SALTS.length));
        byte[] bits = new byte[Integer.highestOneBit(2 * Math.clamp((long) wantedBytes, BLOCK_BYTES, MAX_BYTES) - 1)];
        for (int row = 0; row < hashes.size(); row++) {
            int block = (int) blockOffset(hashes.get(row), bits.length);
            for (int word = 0; word < SALTS.length; word++) {
                int bit = bit(hashes.get(row), word);
                bits[block + (bit >>> 3)] |= (byte) (1 << (bit & 7));
            }
        }
        new ThriftBuilder()
                .i32(BloomHeader.BYTES, bits.length)
                .struct(BloomHeader.ALGORITHM, ThriftBuilder.choice(1))
                .struct(BloomHeader.HASH, ThriftBuilder.choice(1))
                .struct(BloomHeader.COMPRESSION, ThriftBuilder.choice(1))
                .writeTo(out);
        out.write(bits);
    }

    private static int bit(long hash, int word) {
        return 32 * word + (((int) hash * SALTS[word]) >>> 27);
    }
}
