package dev.skep.vector.key;

import dev.skep.vector.Rows;
import java.util.Arrays;

/** Keys of several longs, kept row by row and found by a hash of them all. Of two with one hash, the later takes the next. */
final class ManyWordTable implements WordTable {
    private final int width;
    private final Slots slots = new Slots();
    private long[] rows;
    private int size;

    ManyWordTable(int width) {
        this.width = width;
        rows = new long[16 * width];
    }

    @Override
    public void reserve(int keys) {
        slots.reserve(keys);
    }

    @Override
    public void insert(long[][] columns, int count, int[] ids) {
        long[] hashes = lookUp(columns, count, ids);
        int[] missing = Rows.negative(ids, count);
        slots.reserve(size + missing.length);
        slots.expect(hashes, missing);
        for (int row : missing) {
            ids[row] = probe(columns, row, hashes[row], true);
        }
    }

    @Override
    public void find(long[][] columns, int count, int[] ids) {
        var _ = lookUp(columns, count, ids);
    }

    /** Finds the ids, and gives the hashes. */
    private long[] lookUp(long[][] columns, int count, int[] ids) {
        long[] hashes = new long[count];
        for (long[] column : columns) {
            for (int i = 0; i < count; i++) {
                hashes[i] = Hashing.of(hashes[i] + column[i]);
            }
        }
        Slots.toIds(slots.get(hashes, count), ids);
        long differences = 0;
        for (int c = 0; c < width; c++) {
            long[] column = columns[c];
            for (int i = 0; i < count; i++) {
                int found = ~ids[i] >> 31;
                differences |= (rows[(ids[i] & found) * width + c] ^ column[i]) & found;
            }
        }
        for (int i = 0; differences != 0 && i < count; i++) {
            ids[i] = probe(columns, i, hashes[i], false);
        }
        return hashes;
    }

    private int probe(long[][] columns, int row, long hash, boolean insert) {
        for (long word = hash; ; word++) {
            int id = (int) slots.get(word) - 1;
            if (id == KeyTable.ABSENT) {
                return insert ? add(columns, row, word) : id;
            }
            if (matches(id, columns, row)) {
                return id;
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

    private int add(long[][] columns, int row, long word) {
        if (size * width == rows.length) {
            rows = Arrays.copyOf(rows, Math.multiplyExact(rows.length, 2));
        }
        for (int c = 0; c < width; c++) {
            rows[size * width + c] = columns[c][row];
        }
        slots.add(word, ++size);
        return size - 1;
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
        return 8L * rows.length + slots.bytes();
    }
}
