package dev.skep.vector.key;

import dev.skep.vector.Bytes;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.BytesVector;
import dev.skep.vector.DictionaryVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.Rows;
import dev.skep.vector.Vector;
import org.jspecify.annotations.Nullable;

/**
 * Keys of one string column. A short string is its own word, and a longer one's is its hash. Of two with one hash, the
 * later takes the next.
 */
final class StringTable implements KeyTable {
    /** Set in the word of every string of eight bytes or more. */
    private static final long LONG_MARK = Long.MIN_VALUE;

    /** The low bits of such a word are the string's length, or this if it is longer. */
    private static final int MAX_LENGTH = 0xffff;

    private static final long FIRST_SALT = 0xB5297A4D3F84D5B5L;
    private static final long SECOND_SALT = 0xC2B2AE3D27D4EB4FL;
    private static final int CACHED_BYTES = 1 << 20;

    /** Few enough that the processor still knows their pages when it comes back to them. */
    private static final int PREFETCHED = 256;

    private final BytesBuilder strings = new BytesBuilder(16);

    /** For each word, where the string starts above its id plus one. */
    private final Slots slots = new Slots();

    private int nullId = ABSENT;
    private final DictionaryMemo memo = new DictionaryMemo();
    private @Nullable BytesVector built;

    private static long word(byte[] data, int start, int end) {
        int length = end - start;
        return length < 8
                ? Bytes.partialWord(data, start, length) | (long) length << 56
                : (hash(data, start, end) & ~MAX_LENGTH) | Math.min(length, MAX_LENGTH) | LONG_MARK;
    }

    /** Of at least eight bytes. It takes twice the step of {@link Hashing}, which stored sketches keep from changing. */
    private static long hash(byte[] data, int start, int end) {
        long hash = FIRST_SALT + (end - start);
        for (int at = start; at < end - 16; at += 16) {
            hash = mix(Bytes.word(data, at), Bytes.word(data, at + 8), hash);
        }
        return mix(Bytes.word(data, Math.max(start, end - 16)), Bytes.word(data, end - 8), hash);
    }

    /** The sum keeps the words of a product that happens to be 0. */
    private static long mix(long first, long second, long hash) {
        long a = first ^ hash;
        long b = second ^ SECOND_SALT;
        return (a * b ^ Math.multiplyHigh(a, b)) + a + Long.rotateLeft(b, 29);
    }

    @Override
    public void reserve(int keys) {
        slots.reserve(keys);
    }

    @Override
    public void insert(Vector[] keys, int size, int[] ids) {
        if (keys[0] instanceof DictionaryVector encoded) {
            insertEncoded(encoded, ids);
        } else {
            lookUp((BytesVector) keys[0].flat(), ids, true);
        }
    }

    @Override
    public void find(Vector[] keys, int size, int[] ids) {
        if (keys[0] instanceof DictionaryVector encoded && encoded.dictionary().size() < size) {
            int[] ofEntries = new int[encoded.dictionary().size()];
            lookUp((BytesVector) encoded.dictionary(), ofEntries, false);
            System.arraycopy(Rows.gather(ofEntries, encoded.ids(), size), 0, ids, 0, size);
        } else {
            lookUp((BytesVector) keys[0].flat(), ids, false);
        }
    }

    void lookUp(BytesVector column, int[] ids, boolean insert) {
        byte[] data = column.data();
        int[] starts = column.starts();
        int[] ends = column.ends();
        int size = column.size();
        long[] words = new long[size];
        long marks = 0;
        for (int i = 0; i < size; i++) {
            words[i] = word(data, starts[i], ends[i]);
            marks |= words[i];
        }
        long[] entries = slots.get(words, size);
        Slots.toIds(entries, ids);
        for (int from = 0; marks < 0 && from < size; from += PREFETCHED) {
            verify(column, words, entries, from, Math.min(from + PREFETCHED, size), ids);
        }
        boolean[] nulls = column.nulls();
        for (int i = 0; nulls != null && i < size; i++) {
            ids[i] += (nullId - ids[i]) & (nulls[i] ? -1 : 0);
        }
        if (insert) {
            int[] missing = Rows.negative(ids, size);
            slots.reserve(size() + missing.length);
            slots.expect(words, missing);
            for (int row : missing) {
                ids[row] = column.isNull(row) ? addNull() : probe(words[row], data, starts[row], ends[row], true);
            }
        }
    }

    /** Checks the long strings that were found by their hashes. */
    private void verify(BytesVector column, long[] words, long[] entries, int from, int to, int[] ids) {
        prefetch(words, entries, from, to);
        byte[] data = column.data();
        for (int i = from; i < to; i++) {
            if ((words[i] & -entries[i]) < 0 && !matches(entries[i], data, column.start(i), column.end(i))) {
                ids[i] = probe(words[i], data, column.start(i), column.end(i), false);
            }
        }
    }

    /** Loads both ends of some strings. Nothing waits for these loads, so their cache misses overlap. */
    private void prefetch(long[] words, long[] entries, int from, int to) {
        byte[] held = strings.room(0);
        int sum = 0;
        for (int i = from; held.length > CACHED_BYTES && i < to; i++) {
            int start = (int) (entries[i] >>> 32) & (int) (words[i] >> 63);
            sum += held[start] + held[Math.min(start + (int) (words[i] & 0xff), held.length - 1)];
        }
        // A use of the sum that the compiler cannot remove.
        if (sum == 1 << 14) {
            Thread.onSpinWait();
        }
    }

    private void insertEncoded(DictionaryVector encoded, int[] ids) {
        long[] found = memo.apply(encoded, entries -> {
            int[] entryIds = new int[entries.size()];
            lookUp((BytesVector) entries, entryIds, true);
            return LongVector.ofInts(entryIds, entryIds.length).values();
        });
        for (int i = 0; i < encoded.size(); i++) {
            ids[i] = (int) found[i];
        }
    }

    private int probe(long first, byte[] data, int start, int end, boolean insert) {
        for (long word = first; ; word = (word + MAX_LENGTH + 1) | LONG_MARK) {
            long entry = slots.get(word);
            if (entry == 0) {
                return insert ? add(word, data, start, end) : ABSENT;
            }
            if (word >= 0 || matches(entry, data, start, end)) {
                return (int) entry - 1;
            }
        }
    }

    private boolean matches(long entry, byte[] data, int start, int end) {
        int held = (int) (entry >>> 32);
        return end - start < MAX_LENGTH
                ? Bytes.equal(strings.room(0), held, held + end - start, data, start, end)
                : strings.matches((int) entry - 1, data, start, end);
    }

    private int add(long word, byte[] data, int start, int end) {
        long held = strings.position();
        strings.add(data, start, end);
        slots.add(word, held << 32 | strings.size());
        return strings.size() - 1;
    }

    private int addNull() {
        if (nullId == ABSENT) {
            nullId = strings.size();
            strings.addNull();
        }
        return nullId;
    }

    /** The same vector until a string is added, so that it can serve as a dictionary. */
    synchronized BytesVector strings() {
        if (built == null || built.size() != strings.size()) {
            built = strings.build();
        }
        return built;
    }

    @Override
    public int size() {
        return strings.size();
    }

    @Override
    public FlatVector keys(int column, int from, int to) {
        return strings().slice(from, to);
    }

    @Override
    public long bytes() {
        return strings.bytes() + slots.bytes();
    }
}
