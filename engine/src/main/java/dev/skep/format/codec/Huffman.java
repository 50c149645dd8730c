package dev.skep.format.codec;

import java.io.IOException;
import java.util.Arrays;

/** One of the canonical codes of a bzip2 block. An entry is a symbol and, in its lowest five bits, the length of its code. */
final class Huffman {
    static final int MAX_CODE_LENGTH = 20;
    private static final int LOOKUP_BITS = 10;

    private final int[] shortCodes = new int[1 << LOOKUP_BITS];
    private final int[] entries;
    /** The code of each entry, filled up with zeros to the longest length; they ascend. */
    private final int[] codes;

    Huffman(int[] lengths) throws IOException {
        entries = new int[lengths.length];
        codes = new int[lengths.length + 1];
        int count = 0;
        for (int length = 1; length <= MAX_CODE_LENGTH; length++) {
            for (int symbol = 0; symbol < lengths.length; symbol++) {
                if (lengths[symbol] == length) {
                    add(count++, symbol, length);
                }
            }
        }
    }

    private void add(int index, int symbol, int length) throws IOException {
        entries[index] = symbol << 5 | length;
        codes[index + 1] = codes[index] + (1 << (MAX_CODE_LENGTH - length));
        Bzip2Blocks.require(codes[index + 1] <= 1 << MAX_CODE_LENGTH);
        if (length <= LOOKUP_BITS) {
            int drop = MAX_CODE_LENGTH - LOOKUP_BITS;
            Arrays.fill(shortCodes, codes[index] >> drop, codes[index + 1] >> drop, entries[index]);
        }
    }

    /** The entry whose code the bits begin with, or zero. */
    int lookUp(int next) {
        int entry = shortCodes[next >> (MAX_CODE_LENGTH - LOOKUP_BITS)];
        if (entry != 0) {
            return entry;
        }
        int found = Arrays.binarySearch(codes, next);
        int index = found >= 0 ? found : -found - 2;
        return index < entries.length ? entries[index] : 0;
    }
}
