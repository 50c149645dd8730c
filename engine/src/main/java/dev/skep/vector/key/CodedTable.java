package dev.skep.vector.key;

import dev.skep.type.Type;
import dev.skep.vector.FlatVector;
import dev.skep.vector.Vector;
import java.util.List;

/** Keys of any columns: each value becomes one long, and the table is of those. */
final class CodedTable implements KeyTable {
    private static final int LARGE_STRING_TABLE = 1 << 15;

    private final KeyCoder[] coders;
    private final WordTable words;

    CodedTable(List<Type> types) {
        coders = new KeyCoder[types.size()];
        for (int i = 0; i < coders.length; i++) {
            coders[i] = new KeyCoder(types.get(i));
        }
        words = coders.length == 1 ? new OneWordTable() : new PackedWordTable(coders.length);
    }

    @Override
    public void reserve(int keys) {
        words.reserve(keys);
    }

    @Override
    public void insert(Vector[] keys, int size, int[] ids) {
        words.insert(encode(keys, true), size, ids);
    }

    @Override
    public void find(Vector[] keys, int size, int[] ids) {
        words.find(encode(keys, false), size, ids);
    }

    /** Whether some column has so many different strings that finding their codes misses the processor's cache. */
    boolean hasLargeStringTable() {
        for (KeyCoder coder : coders) {
            if (coder.strings() > LARGE_STRING_TABLE) {
                return true;
            }
        }
        return false;
    }

    private long[][] encode(Vector[] keys, boolean insert) {
        long[][] codes = new long[coders.length][];
        for (int i = 0; i < codes.length; i++) {
            codes[i] = coders[i].encode(keys[i], insert);
        }
        return codes;
    }

    @Override
    public int size() {
        return words.size();
    }

    @Override
    public FlatVector keys(int column, int from, int to) {
        return encodedKeys(column, from, to).flat();
    }

    @Override
    public Vector encodedKeys(int column, int from, int to) {
        return coders[column].decode(words.column(column, from, to));
    }

    @Override
    public long bytes() {
        long total = words.bytes();
        for (KeyCoder coder : coders) {
            total += coder.bytes();
        }
        return total;
    }
}
