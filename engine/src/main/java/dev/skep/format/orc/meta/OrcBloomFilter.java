package dev.skep.format.orc.meta;

import static java.util.Objects.requireNonNullElse;

import dev.skep.format.orc.meta.Fields.BloomEntry;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.type.VarcharType;
import dev.skep.vector.Bytes;
import dev.skep.vector.BytesVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;

/** The Bloom filter of one column in one stride of rows. Integers, dates and strings have them. */
public final class OrcBloomFilter {
    private static final long MURMUR_SEED = 104_729;

    private final byte[] bits;
    private final int hashes;

    private OrcBloomFilter(byte[] bits, int hashes) {
        this.bits = bits;
        this.hashes = hashes;
    }

    public static boolean suits(Type type) {
        return type.isIntegral() || type == Primitive.DATE || type == Primitive.STRING || type instanceof VarcharType;
    }

    public static OrcBloomFilter sized(long entries, double errorRate) {
        double wanted = -entries * Math.log(errorRate) / (Math.log(2) * Math.log(2));
        int words = (int) Math.min(wanted / 64 + 1, 1 << 20);
        return new OrcBloomFilter(
                new byte[8 * words], Math.clamp(Math.round(64.0 * words / entries * Math.log(2)), 1, 64));
    }

    public static OrcBloomFilter parse(Proto entry) {
        byte[] bits = requireNonNullElse(entry.bytes(BloomEntry.BITS), new byte[0]);
        return new OrcBloomFilter(bits, bits.length == 0 ? 0 : Math.clamp(entry.number(BloomEntry.HASHES), 0, 64));
    }

    public ProtoBuilder toProto() {
        return new ProtoBuilder().number(BloomEntry.HASHES, hashes).bytes(BloomEntry.BITS, bits);
    }

    public void addAll(FlatVector dense) {
        for (int row = 0; row < dense.size(); row++) {
            long hash = hash(dense, row);
            for (int i = 1; i <= hashes; i++) {
                int bit = bit(hash, i);
                bits[bit >>> 3] |= (byte) (1 << (bit & 7));
            }
        }
    }

    public boolean mayContainAny(FlatVector values) {
        for (int row = 0; row < values.size(); row++) {
            long hash = hash(values, row);
            boolean all = true;
            for (int i = 1; all && i <= hashes; i++) {
                int bit = bit(hash, i);
                all = (bits[bit >>> 3] >> (bit & 7) & 1) != 0;
            }
            if (all) {
                return true;
            }
        }
        return false;
    }

    private int bit(long hash, int round) {
        int combined = (int) hash + round * (int) (hash >>> 32);
        return (combined < 0 ? ~combined : combined) % (8 * bits.length);
    }

    private static long hash(FlatVector values, int row) {
        return values instanceof BytesVector strings
                ? murmur(strings.data(), strings.start(row), strings.end(row))
                : wang(((LongVector) values).get(row));
    }

    /** Thomas Wang's hash, with the signed shifts that ORC's Java writer gave it. */
    private static long wang(long value) {
        long key = ~value + (value << 21);
        key = (key ^ key >> 24) * 265;
        key = (key ^ key >> 14) * 21;
        key ^= key >> 28;
        return key + (key << 31);
    }

    /** Hive's 64-bit relative of MurmurHash3, which runs one lane of the 128-bit hash. */
    private static long murmur(byte[] data, int from, int to) {
        long hash = MURMUR_SEED;
        int at = from;
        for (; at <= to - 8; at += 8) {
            hash = Long.rotateLeft(hash ^ scramble(Bytes.word(data, at)), 27) * 5 + 0x52dce729;
        }
        hash ^= scramble(Bytes.partialWord(data, at, to - at)) ^ (to - from);
        hash = (hash ^ hash >>> 33) * 0xff51afd7ed558ccdL;
        hash = (hash ^ hash >>> 33) * 0xc4ceb9fe1a85ec53L;
        return hash ^ hash >>> 33;
    }

    private static long scramble(long block) {
        return Long.rotateLeft(block * 0x87c37b91114253d5L, 31) * 0x4cf5ad432745937fL;
    }
}
