package dev.skep.vector.key;

import java.util.Arrays;

/**
 * Keys of several longs, packed into as few as the ranges seen so far allow. Most pack into one, which is hashed in one
 * step or indexes an array. A key outside the ranges widens them, and the table is packed again.
 */
final class PackedWordTable implements WordTable {
    private static final int STEP = 1 << 12;

    private final long[] mins;
    private final long[] maxes;
    private Packing packing;
    private WordTable packed = new OneWordTable();
    private int expected;

    PackedWordTable(int width) {
        mins = new long[width];
        maxes = new long[width];
        Arrays.fill(mins, Long.MAX_VALUE);
        Arrays.fill(maxes, Long.MIN_VALUE);
        packing = new Packing(width);
    }

    @Override
    public void reserve(int keys) {
        expected = keys;
    }

    @Override
    public void insert(long[][] columns, int count, int[] ids) {
        long[][] words = new long[packing.words()][count];
        if (!packing.pack(columns, count, words)) {
            repack(columns, count);
            words = new long[packing.words()][count];
            var _ = packing.pack(columns, count, words);
        }
        packed.insert(words, count, ids);
    }

    private void repack(long[][] columns, int count) {
        int size = size();
        long[][] kept = new long[mins.length][];
        for (int column = 0; column < kept.length; column++) {
            kept[column] = column(column, 0, size);
            widen(column, kept[column], size);
            widen(column, columns[column], count);
        }
        packing = new Packing(mins, maxes);
        packed = packing.words() == 1 ? new OneWordTable() : new ManyWordTable(packing.words());
        packed.reserve(Math.max(expected, size));
        int[] ids = new int[Math.min(STEP, size)];
        for (int from = 0; from < size; from += STEP) {
            int first = from;
            int rows = Math.min(STEP, size - from);
            long[][] part = new long[kept.length][];
            Arrays.setAll(part, column -> Arrays.copyOfRange(kept[column], first, first + rows));
            insert(part, rows, ids);
        }
    }

    private void widen(int column, long[] codes, int count) {
        for (int i = 0; i < count; i++) {
            if (codes[i] != KeyCoder.NULL) {
                mins[column] = Math.min(mins[column], codes[i]);
                maxes[column] = Math.max(maxes[column], codes[i]);
            }
        }
    }

    @Override
    public void find(long[][] columns, int count, int[] ids) {
        long[][] words = new long[packing.words()][count];
        boolean allInside = packing.pack(columns, count, words);
        packed.find(words, count, ids);
        for (int i = 0; !allInside && i < count; i++) {
            if (ids[i] != KeyTable.ABSENT && !packing.holds(columns, i)) {
                ids[i] = KeyTable.ABSENT;
            }
        }
    }

    @Override
    public int size() {
        return packed.size();
    }

    @Override
    public long[] column(int column, int from, int to) {
        return packing.unpack(column, packed.column(packing.word(column), from, to));
    }

    @Override
    public long bytes() {
        return packed.bytes();
    }
}
