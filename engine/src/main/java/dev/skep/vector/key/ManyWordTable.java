package dev.skep.vector.key;

import java.util.Arrays;

/** Keys of several longs, kept row by row. A slot holds half of a hash and an id, so most misses touch no key. */
final class ManyWordTable implements WordTable {
    private static final long HASH_HALF = 0xffffffff00000000L;
    private static final int FIRST_BITS = 6;

    private final int width;
    private long[] rows;
    private long[] slots = new long[1 << FIRST_BITS];
    private int shift = 64 - FIRST_BITS;
    private int size;

    ManyWordTable(int width) {
        this.width = width;
        rows = new long[16 * width];
    }

    @Override
    public void reserve(int keys) {
        int doublings = WordTable.doublings(keys, slots.length);
        if (doublings > 0) {
            grow(doublings);
        }
    }

    @Override
    public void insert(long[][] columns, int count, int[] ids) {
        lookUp(columns, count, ids, true);
    }

    @Override
    public void find(long[][] columns, int count, int[] ids) {
        lookUp(columns, count, ids, false);
    }

    private void lookUp(long[][] columns, int count, int[] ids, boolean insert) {
        long[] hashes = new long[count];
        for (long[] column : columns) {
            for (int i = 0; i < count; i++) {
                hashes[i] = WordTable.scatter(hashes[i] + column[i]);
            }
        }
        // First guess each row's id from its home slot, and check the guesses a column at a time: those loops are
        // short and free of branches that depend on a cache miss. Only the rest is probed one by one.
        for (int i = 0; i < count; i++) {
            long entry = slots[(int) (hashes[i] >>> shift)];
            ids[i] = ((entry ^ hashes[i]) & HASH_HALF) == 0 ? (int) entry - 1 : KeyTable.ABSENT;
        }
        for (int c = 0; c < width; c++) {
            long[] column = columns[c];
            for (int i = 0; i < count; i++) {
                if (ids[i] >= 0 && rows[ids[i] * width + c] != column[i]) {
                    ids[i] = KeyTable.ABSENT;
                }
            }
        }
        for (int i = 0; i < count; i++) {
            if (ids[i] < 0) {
                ids[i] = probe(columns, i, hashes[i], insert);
            }
        }
    }

    private int probe(long[][] columns, int row, long hash, boolean insert) {
        int mask = slots.length - 1;
        for (int slot = (int) (hash >>> shift); ; slot = (slot + 1) & mask) {
            long entry = slots[slot];
            if (entry == 0) {
                return insert ? add(slot, columns, row, hash) : KeyTable.ABSENT;
            }
            if (((entry ^ hash) & HASH_HALF) == 0 && matches((int) entry - 1, columns, row)) {
                return (int) entry - 1;
            }
        }
    }

    private boolean matches(int id, long[][] columns, int row) {
        for (int c = 0; c < width; c++) {
            if (rows[id * width + c] != columns[c][row]) {
                return false;
            }
        }
        return true;
    }

    private int add(int slot, long[][] columns, int row, long hash) {
        if (size * width == rows.length) {
            rows = Arrays.copyOf(rows, Math.multiplyExact(rows.length, 2));
        }
        for (int c = 0; c < width; c++) {
            rows[size * width + c] = columns[c][row];
        }
        size++;
        slots[slot] = (hash & HASH_HALF) | size;
        if (WordTable.isCrowded(size, slots.length)) {
            grow(1);
        }
        return size - 1;
    }

    private void grow(int doublings) {
        long[] old = slots;
        slots = new long[old.length << doublings];
        shift -= doublings;
        for (long entry : old) {
            if (entry != 0) {
                int slot = (int) (entry >>> shift);
                while (slots[slot] != 0) {
                    slot = (slot + 1) & (slots.length - 1);
                }
                slots[slot] = entry;
            }
        }
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public long[] column(int column, int from, int to) {
        long[] words = new long[to - from];
        for (int i = 0; i < words.length; i++) {
            words[i] = rows[(from + i) * width + column];
        }
        return words;
    }

    @Override
    public long bytes() {
        return 8L * (rows.length + (long) slots.length);
    }
}
