package dev.skep.vector;

/**
 * Rows as positions in a dictionary, in which NULL is an entry like any other. A dictionary owns its bytes and
 * outlives its batches, so work done on it can be remembered by its identity.
 */
public final class DictionaryVector extends Vector {
    private final int[] ids;
    private final FlatVector dictionary;

    public DictionaryVector(int size, int[] ids, FlatVector dictionary) {
        super(size);
        this.ids = ids;
        this.dictionary = dictionary;
    }

    public int[] ids() {
        return ids;
    }

    public FlatVector dictionary() {
        return dictionary;
    }

    @Override
    public boolean isNull(int row) {
        return dictionary.isNull(ids[row]);
    }

    @Override
    public FlatVector flat() {
        return dictionary.gather(ids, size);
    }

    @Override
    public DictionaryVector gather(int[] rows, int count) {
        return new DictionaryVector(count, Rows.gather(ids, rows, count), dictionary);
    }

    @Override
    public long bytes() {
        return 4L * ids.length + dictionary.bytes();
    }
}
