package dev.skep.vector.key;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Counts distinct hashes: exactly in a set while that is smaller than the registers, then as a HyperLogLog. It takes a
 * vector of finished hashes, which is what makes it cheap enough to run on every write.
 */
public final class DistinctSketch {
    private static final int INDEX_BITS = 14;
    public static final int MAX_REGISTERS = 1 << INDEX_BITS;
    /** Sets have lost nothing, so their union is given room to stay accurate. */
    private static final int LEAST_REGISTERS_FOR_SETS = 1 << 12;

    private static final int NONE = 0;

    private final int registerCount;
    /** The top halves of the hashes, by open addressing. */
    private int[] set = new int[16];

    private int setSize;
    private byte @Nullable [] registers;

    /** The registers are a power of two, up to {@link #MAX_REGISTERS}. */
    public DistinctSketch(int registerCount) {
        this.registerCount = registerCount;
    }

    public void add(long hash) {
        if (registers == null) {
            addToSet((int) (hash >>> 32));
        } else {
            raise(registers, hash);
        }
    }

    public void add(long[] hashes, int count) {
        int i = 0;
        for (; i < count && registers == null; i++) {
            addToSet((int) (hashes[i] >>> 32));
        }
        byte[] ranks = registers;
        if (ranks != null) {
            for (; i < count; i++) {
                raise(ranks, hashes[i]);
            }
        }
    }

    // The rank comes from bits that no size uses for the index, so sketches of different sizes can be joined.
    private static void raise(byte[] ranks, long hash) {
        int index = (int) (hash >>> (64 - INDEX_BITS)) & (ranks.length - 1);
        int rank = Long.numberOfLeadingZeros(hash << INDEX_BITS | 1L << INDEX_BITS) + 1;
        ranks[index] = (byte) Math.max(ranks[index], rank);
    }

    private void addToSet(int half) {
        int key = half == NONE ? 1 : half;
        int mask = set.length - 1;
        int slot = key >>> 16 & mask;
        while (set[slot] != key) {
            if (set[slot] == NONE) {
                set[slot] = key;
                if (++setSize > set.length / 4) {
                    grow();
                }
                return;
            }
            slot = (slot + 1) & mask;
        }
    }

    private void grow() {
        int[] old = set;
        if (setSize > registerCount / 4) {
            registers = new byte[registerCount];
        }
        set = new int[registers == null ? old.length * 4 : 0];
        setSize = 0;
        addHalves(old);
    }

    private void addHalves(int[] halves) {
        for (int half : halves) {
            if (half != NONE && registers == null) {
                addToSet(half);
            } else if (half != NONE && registers != null) {
                raise(registers, (long) half << 32 | 1L << 31);
            }
        }
    }

    public DistinctSketch union(DistinctSketch other) {
        DistinctSketch union = new DistinctSketch(
                registers == null && other.registers == null
                        ? Math.max(LEAST_REGISTERS_FOR_SETS, registerCount)
                        : Math.min(capacity(), other.capacity()));
        if (registers != null || other.registers != null) {
            byte[] ranks = new byte[union.registerCount];
            fold(registers, ranks);
            fold(other.registers, ranks);
            union.registers = ranks;
            union.set = new int[0];
        }
        union.addHalves(set);
        union.addHalves(other.set);
        return union;
    }

    /** A set has lost nothing, so it does not limit the size of a union. */
    private int capacity() {
        return registers == null ? MAX_REGISTERS : registerCount;
    }

    private static void fold(byte @Nullable [] from, byte[] into) {
        for (int i = 0; from != null && i < from.length; i++) {
            int index = i & (into.length - 1);
            into[index] = (byte) Math.max(into[index], from[i]);
        }
    }

    public long estimate() {
        if (registers == null) {
            return setSize;
        }
        double sum = 0;
        int empty = 0;
        for (byte rank : registers) {
            sum += 1.0 / (1L << rank);
            empty += rank == 0 ? 1 : 0;
        }
        double m = registerCount;
        double raw = 0.7213 / (1 + 1.079 / m) * m * m / sum;
        return Math.round(raw <= 2.5 * m && empty > 0 ? m * Math.log(m / empty) : raw);
    }

    /** The number of registers, negative while they are not in use, and then they or the set. */
    public byte[] toBytes() {
        if (registers != null) {
            return ByteBuffer.allocate(Integer.BYTES + registerCount)
                    .putInt(registerCount)
                    .put(registers)
                    .array();
        }
        ByteBuffer out = ByteBuffer.allocate(Integer.BYTES * (1 + setSize)).putInt(-registerCount);
        for (int half : set) {
            if (half != NONE) {
                out.putInt(half);
            }
        }
        return out.array();
    }

    public static DistinctSketch fromBytes(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        int count = in.getInt();
        DistinctSketch sketch = new DistinctSketch(Math.abs(count));
        if (count > 0) {
            sketch.registers = Arrays.copyOfRange(bytes, Integer.BYTES, bytes.length);
            sketch.set = new int[0];
        } else {
            while (in.hasRemaining()) {
                sketch.addToSet(in.getInt());
            }
        }
        return sketch;
    }

    public long bytes() {
        return 48 + 4L * set.length + (registers == null ? 0 : registerCount);
    }
}
