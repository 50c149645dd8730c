package dev.skep.vector.key;

import dev.skep.vector.MemoryBudget;
import dev.skep.vector.Rows;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Keys of one long. They index an array while they lie close together, and are hashed otherwise. */
final class OneWordTable implements WordTable {
    private static final int ALWAYS_DENSE = 1 << 16;
    private static final int DENSE_SLOTS_PER_KEY = 16;

    /** An array above this size is held to the room that hashing would take, which is what operators reckon with. */
    private static final long ROOMY_SLOTS = MemoryBudget.JVM.limit() / 64;

    private static final int TIGHT_SLOTS_PER_KEY = 4;

    private long[] keys = new long[16];
    private int size;
    private int expected;
    private int nullId = KeyTable.ABSENT;
    private long min = Long.MAX_VALUE;
    private long max = Long.MIN_VALUE;

    /** The id plus one, at the key minus {@link #base}. */
    private int[] dense = new int[1];

    private long base;

    /** The id plus one of each key; absent while the keys are dense. */
    private @Nullable Slots slots;

    @Override
    public void reserve(int count) {
        expected = count;
    }

    @Override
    public void insert(long[][] columns, int count, int[] ids) {
        long[] words = columns[0];
        find(columns, count, ids);
        int[] missing = Rows.negative(ids, count);
        if (missing.length == 0) {
            return;
        }
        prepare(words, missing);
        if (slots != null) {
            slots.expect(words, missing);
        }
        for (int row : missing) {
            ids[row] = idOf(words[row]);
        }
    }

    /** Makes room for new keys, in whichever form suits them. */
    private void prepare(long[] words, int[] rows) {
        long low = min;
        long high = max;
        for (int row : rows) {
            long word = words[row];
            low = Math.min(low, word == KeyCoder.NULL ? Long.MAX_VALUE : word);
            high = Math.max(high, word);
        }
        min = low;
        max = high;
        int room = Math.max(expected, size + rows.length);
        if (rows.length > keys.length - size) {
            keys = Arrays.copyOf(keys, Math.max(2 * keys.length, room));
        }
        if (slots == null && (low > high || (inDense(low) && inDense(high)))) {
            return;
        }
        long range = high - low;
        long perKey = range < ROOMY_SLOTS ? DENSE_SLOTS_PER_KEY : TIGHT_SLOTS_PER_KEY;
        long allowed = Math.min(ALWAYS_DENSE + perKey * room, 1 << 29);
        // Going back to an array takes a clear gain, or keys near the bound would change form again and again.
        if (range >= 0 && range < (slots == null ? allowed : allowed / 2)) {
            rebuildDense((int) range + 1);
        } else if (slots == null || (slots.bytes() > 8 * ROOMY_SLOTS && !slots.hasRoomFor(room))) {
            rebuildHashed(room);
        } else {
            slots.reserve(room);
        }
    }

    private boolean inDense(long word) {
        return Long.compareUnsigned(word - base, dense.length) < 0;
    }

    // With slack on both sides, sorted input rebuilds only a logarithmic number of times.
    private void rebuildDense(int range) {
        int slack = size == 0 ? 0 : range / 3;
        forget();
        base = Math.max(min, KeyCoder.NULL + 1 + slack) - slack;
        dense = new int[range + slack + (int) (Math.min(max, Long.MAX_VALUE - slack) + slack - max)];
        for (int id = 0; id < size; id++) {
            if (id != nullId) {
                dense[(int) (keys[id] - base)] = id + 1;
            }
        }
    }

    private void rebuildHashed(int room) {
        forget();
        Slots table = new Slots();
        table.reserve(room);
        for (int id = 0; id < size; id++) {
            if (id != nullId) {
                table.add(keys[id], id + 1L);
            }
        }
        slots = table;
    }

    /** The keys are enough to build from, so the old table need not be held beside the new. */
    private void forget() {
        dense = new int[1];
        slots = null;
    }

    private int idOf(long word) {
        if (word == KeyCoder.NULL) {
            nullId = nullId == KeyTable.ABSENT ? add(word) : nullId;
            return nullId;
        }
        Slots table = slots;
        int id = (table == null ? dense[(int) (word - base)] : (int) table.get(word)) - 1;
        if (id == KeyTable.ABSENT) {
            id = add(word);
            if (table == null) {
                dense[(int) (word - base)] = id + 1;
            } else {
                table.add(word, id + 1L);
            }
        }
        return id;
    }

    private int add(long word) {
        keys[size] = word;
        return size++;
    }

    @Override
    public void find(long[][] columns, int count, int[] ids) {
        long[] words = columns[0];
        if (slots == null) {
            findDense(words, count, ids);
        } else {
            Slots.toIds(slots.get(words, count), ids);
        }
        int ofNull = nullId + 1;
        for (int i = 0; ofNull > 0 && i < count; i++) {
            ids[i] += (int) ((words[i] & ~(words[i] - 1)) >> 63) & ofNull;
        }
    }

    private void findDense(long[] words, int count, int[] ids) {
        int[] table = dense;
        long first = base;
        long last = table.length - 1L;
        for (int i = 0; i < count; i++) {
            long offset = words[i] - first;
            int outside = (int) ((offset | (last - offset)) >> 63);
            ids[i] = (table[(int) offset & ~outside] - 1) | outside;
        }
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public long[] column(int column, int from, int to) {
        return Arrays.copyOfRange(keys, from, to);
    }

    @Override
    public long bytes() {
        return 8L * keys.length + (slots == null ? 4L * dense.length : slots.bytes());
    }
}
