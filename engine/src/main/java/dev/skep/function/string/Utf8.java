package dev.skep.function.string;

import dev.skep.function.Slice;
import dev.skep.vector.Bytes;
import dev.skep.vector.BytesVector;

/** Counting and searching in UTF-8, eight bytes at a time. */
public final class Utf8 {
    static final long LOW_BITS = 0x0101010101010101L;
    static final long HIGH_BITS = 0x8080808080808080L;

    private static final long DENSE_BYTES_PER_ROW = 80;

    private Utf8() {}

    public static boolean isAscii(byte[] data, int from, int to) {
        long all = 0;
        int at = from;
        for (; at <= to - 8; at += 8) {
            all |= Bytes.word(data, at);
        }
        return ((all | Bytes.partialWord(data, at, to - at)) & HIGH_BITS) == 0;
    }

    static boolean isAscii(BytesVector texts) {
        if (isDenseAscii(texts)) {
            return true;
        }
        for (int row = 0; row < texts.size(); row++) {
            if (!isAscii(texts.data(), texts.start(row), texts.end(row))) {
                return false;
            }
        }
        return true;
    }

    /** True only if every row is ASCII, and the rows lie so close together that one pass over them all tells it quickly. */
    static boolean isDenseAscii(BytesVector texts) {
        int from = Integer.MAX_VALUE;
        int to = 0;
        for (int row = 0; row < texts.size(); row++) {
            from = Math.min(from, texts.start(row));
            to = Math.max(to, texts.end(row));
        }
        return from <= to && to - from <= DENSE_BYTES_PER_ROW * texts.size() && isAscii(texts.data(), from, to);
    }

    /** The number of characters. */
    public static int count(byte[] data, int from, int to) {
        int count = to - from;
        int at = from;
        for (; at <= to - 8; at += 8) {
            count -= continuations(Bytes.word(data, at));
        }
        return count - continuations(Bytes.partialWord(data, at, to - at));
    }

    /** The position after so many characters, or {@code to}. */
    public static int advance(byte[] data, int from, int to, long characters) {
        if (characters >= to - from) {
            return to;
        }
        if (isAscii(data, from, from + (int) characters)) {
            return from + (int) characters;
        }
        int at = from;
        for (long left = characters; left > 0 && at < to; left--) {
            at = next(data, at, to);
        }
        return at;
    }

    /** The position after the character at {@code at}. */
    public static int next(byte[] data, int at, int to) {
        int next = at + 1;
        while (next < to && isContinuation(data[next])) {
            next++;
        }
        return next;
    }

    /** The position of the character before {@code at}. */
    static int previous(byte[] data, int from, int at) {
        int previous = at - 1;
        while (previous > from && isContinuation(data[previous])) {
            previous--;
        }
        return previous;
    }

    static int indexOf(byte[] data, int from, int to, Slice needle) {
        return indexOf(data, from, to, needle.data(), needle.start(), needle.end());
    }

    /** The position of the first occurrence of the needle, or -1. */
    public static int indexOf(byte[] data, int from, int to, byte[] needle, int needleFrom, int needleTo) {
        int length = needleTo - needleFrom;
        if (length == 0) {
            return from;
        }
        // Only places at which the first, the middle and the last byte agree are compared.
        long first = (needle[needleFrom] & 0xff) * LOW_BITS;
        long last = (needle[needleTo - 1] & 0xff) * LOW_BITS;
        int half = length >> 1;
        long middle = (needle[needleFrom + half] & 0xff) * LOW_BITS;
        int lastStart = to - length;
        int lastWord = Math.min(lastStart, data.length - length - 7);
        int at = from;
        for (; at <= lastWord; at += 8) {
            long hits = zeroBytes((Bytes.word(data, at) ^ first)
                    | (Bytes.word(data, at + half) ^ middle)
                    | (Bytes.word(data, at + length - 1) ^ last));
            for (; hits != 0; hits &= hits - 1) {
                int start = at + (Long.numberOfTrailingZeros(hits) >>> 3);
                if (start > lastStart) {
                    return -1;
                }
                if (length <= 3 || Bytes.equal(data, start, start + length, needle, needleFrom, needleTo)) {
                    return start;
                }
            }
        }
        for (; at <= lastStart; at++) {
            if (data[at] == needle[needleFrom] && Bytes.equal(data, at, at + length, needle, needleFrom, needleTo)) {
                return at;
            }
        }
        return -1;
    }

    /** The high bit of each byte that is zero. */
    static long zeroBytes(long word) {
        return ~(((word & ~HIGH_BITS) + ~HIGH_BITS) | word) & HIGH_BITS;
    }

    static boolean isContinuation(byte b) {
        return (b & 0xC0) == 0x80;
    }

    private static int continuations(long word) {
        return Long.bitCount(word & ~(word << 1) & HIGH_BITS);
    }
}
