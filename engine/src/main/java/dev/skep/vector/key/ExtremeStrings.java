package dev.skep.vector.key;

import dev.skep.vector.Bytes;
import dev.skep.vector.BytesVector;
import dev.skep.vector.Rows;

/** Finds the least and the greatest of some strings. */
final class ExtremeStrings {
    private ExtremeStrings() {}

    /** Takes at least one string, and no NULLs. Only those that tie in the first word that any differ in are compared. */
    static ValueSpan.Ends of(BytesVector strings) {
        int size = strings.size();
        SortWords parts = new SortWords.Strings(strings, SortKeys.Direction.ASCENDING);
        int[] rows = Rows.range(0, size);
        long[] words = new long[size];
        for (int depth = 0; ; depth++) {
            parts.load(rows, 0, size, depth, words);
            long low = Long.MAX_VALUE;
            long high = Long.MIN_VALUE;
            for (long word : words) {
                low = Math.min(low, word ^ Long.MIN_VALUE);
                high = Math.max(high, word ^ Long.MIN_VALUE);
            }
            if (low < high || !parts.goesOn(low)) {
                return new ValueSpan.Ends(
                        strings,
                        best(strings, words, low ^ Long.MIN_VALUE, parts.goesOn(low) ? -1 : 0),
                        best(strings, words, high ^ Long.MIN_VALUE, parts.goesOn(high) ? 1 : 0));
            }
        }
    }

    /** Among the rows that have the word: the least if {@code sign} is -1, the greatest if it is 1, and else any. */
    private static int best(BytesVector strings, long[] words, long word, int sign) {
        int best = 0;
        while (words[best] != word) {
            best++;
        }
        byte[] data = strings.data();
        for (int row = best + 1; sign != 0 && row < words.length; row++) {
            if (words[row] == word
                    && sign
                                    * Bytes.compare(
                                            data,
                                            strings.start(row),
                                            strings.end(row),
                                            data,
                                            strings.start(best),
                                            strings.end(best))
                            > 0) {
                best = row;
            }
        }
        return best;
    }
}
