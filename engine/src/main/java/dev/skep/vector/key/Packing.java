package dev.skep.vector.key;

/**
 * Where each column of a key lies in a few longs: as its distance from a base, in a field whose highest value is NULL.
 * A column whose range is too wide for that has a long to itself.
 */
final class Packing {
    private static final int WORD_BITS = 63;
    private static final int WHOLE_WORD = 64;
    /** A key of so few bits gets no more than it needs, so that it can index an array. */
    private static final int DENSE_BITS = 18;

    private final long[] bases;
    private final int[] bits;
    private final int[] shifts;
    private final int[] wordOf;

    private int words = 1;

    /** A packing that holds nothing but NULLs. */
    Packing(int width) {
        bases = new long[width];
        bits = new int[width];
        shifts = new int[width];
        wordOf = new int[width];
    }

    /** A packing for these ranges, with room to grow on both sides. */
    Packing(long[] mins, long[] maxes) {
        this(mins.length);
        int[] used = new int[mins.length];
        int[] sharers = new int[mins.length];
        for (int column = 0; column < mins.length; column++) {
            long range = mins[column] > maxes[column] ? 0 : maxes[column] - mins[column];
            int needed = (range < 0 || range >= 1L << 60) ? WHOLE_WORD : 65 - Long.numberOfLeadingZeros(range + 1);
            int word = 0;
            while (used[word] > 0 && used[word] + needed > WORD_BITS) {
                word++;
            }
            wordOf[column] = word;
            bits[column] = needed;
            used[word] += needed;
            sharers[word]++;
            words = Math.max(words, word + 1);
        }
        int[] filled = new int[words];
        for (int column = 0; column < mins.length; column++) {
            int word = wordOf[column];
            if (bits[column] < WHOLE_WORD) {
                bits[column] += (words == 1 && used[word] <= DENSE_BITS)
                        ? 0
                        : (WORD_BITS - 1 - Math.min(used[word], WORD_BITS - 1)) / sharers[word];
                bases[column] = mins[column] > maxes[column] ? 0 : base(mins[column], maxes[column], nullField(column));
            }
            shifts[column] = filled[word];
            filled[word] += bits[column];
        }
    }

    /** Centres a range among the codes that a field holds. Those never wrap around, so that NULL's is not among them. */
    private static long base(long min, long max, long codes) {
        long slack = (codes - (max - min)) / 2;
        return Math.min(Math.max(min, KeyCoder.NULL + 1 + slack) - slack, Long.MAX_VALUE - codes + 1);
    }

    int words() {
        return words;
    }

    int word(int column) {
        return wordOf[column];
    }

    private long nullField(int column) {
        return (1L << bits[column]) - 1;
    }

    /** Fills words that are zero. Answers whether every row fitted; the words of one that did not are arbitrary. */
    boolean pack(long[][] columns, int count, long[][] into) {
        long outside = 0;
        for (int column = 0; column < columns.length; column++) {
            long[] target = into[wordOf[column]];
            if (bits[column] == WHOLE_WORD) {
                System.arraycopy(columns[column], 0, target, 0, count);
            } else {
                outside |= pack(columns[column], count, bases[column], nullField(column), shifts[column], target);
            }
        }
        return outside >= 0;
    }

    /** Negative if some code does not fit. Without a branch, the loop is vectorized. */
    private static long pack(long[] codes, int count, long base, long nullField, int shift, long[] target) {
        long outside = 0;
        for (int i = 0; i < count; i++) {
            long absent = (codes[i] & ~(codes[i] - 1)) >> 63;
            long field = (codes[i] - base) & ~absent;
            outside |= (field | (nullField - 1 - field)) & ~absent;
            target[i] |= (field | (nullField & absent)) << shift;
        }
        return outside;
    }

    boolean holds(long[][] columns, int row) {
        for (int column = 0; column < columns.length; column++) {
            long code = columns[column][row];
            if (bits[column] != WHOLE_WORD
                    && code != KeyCoder.NULL
                    && Long.compareUnsigned(code - bases[column], nullField(column)) >= 0) {
                return false;
            }
        }
        return true;
    }

    /** A column's codes, in the place of the words that they were packed in. */
    long[] unpack(int column, long[] packed) {
        long nullField = nullField(column);
        for (int i = 0; bits[column] != WHOLE_WORD && i < packed.length; i++) {
            long field = packed[i] >>> shifts[column] & nullField;
            packed[i] = field == nullField ? KeyCoder.NULL : bases[column] + field;
        }
        return packed;
    }
}
