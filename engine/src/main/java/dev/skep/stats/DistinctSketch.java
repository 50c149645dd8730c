package dev.skep.stats;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Counts distinct hashes: exactly in a set while that is smaller than the registers, then as a HyperLogLog. It takes a
 * vector of finished hashes, which is what makes it cheap enough to run on every write.
 */
public final class DistinctSketch {
    private static final int INDEX_BITS = 12;
    private static final int NONE = 0;

    private final int registerCount;
    /** The top halves of the hashes, by open addressing. */
    private int[] set = new int[16];

    private int setSize;
    private byte @Nullable [] registers;

    DistinctSketch(Detail detail) {
        this(detail.registers);
    }

    private DistinctSketch(int registerCount) {
        this.registerCount = registerCount;
    }

    void add(long[] hashes, int count) {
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
        if (rank > ranks[index]) {
            ranks[index] = (byte) rank;
        }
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

    DistinctSketch union(DistinctSketch other) {
        DistinctSketch union = new DistinctSketch(Math.min(capacity(), other.capacity()));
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
        return registers == null ? Detail.FULL.registers : registerCount;
    }

    private static void fold(byte @Nullable [] from, byte[] into) {
        for (int i = 0; from != null && i < from.length; i++) {
            int index = i & (into.length - 1);
            into[index] = (byte) Math.max(into[index], from[i]);
        }
    }

    long estimate() {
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

    void pack(Packer out) {
        if (registers != null) {
            out.number(-1).bytes(registers);
            return;
        }
        out.number(setSize);
        for (int half : set) {
            if (half != NONE) {
                out.fixed(half);
            }
        }
    }

    static DistinctSketch unpack(Unpacker in) {
        int size = in.count();
        if (size < 0) {
            byte[] ranks = in.bytes();
            DistinctSketch sketch = new DistinctSketch(ranks.length);
            sketch.registers = ranks;
            sketch.set = new int[0];
            return sketch;
        }
        int[] halves = new int[size];
        Arrays.setAll(halves, _ -> in.fixed());
        DistinctSketch sketch = new DistinctSketch(Detail.FULL);
        sketch.addHalves(halves);
        return sketch;
    }
}
