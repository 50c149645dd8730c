package dev.skep.vector;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Byte strings read and written eight bytes at a time. */
public final class Bytes {
    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Bytes() {}

    /** Eight bytes, the first of them lowest. */
    public static long word(byte[] data, int at) {
        return (long) WORD.get(data, at);
    }

    public static void putWord(byte[] data, int at, long word) {
        WORD.set(data, at, word);
    }

    /** Fewer than eight bytes, the first of them lowest, filled up with zeros. */
    public static long partialWord(byte[] data, int at, int length) {
        if (at <= data.length - 8) {
            return word(data, at) & ((1L << (length << 3)) - 1);
        }
        long word = 0;
        for (int i = length - 1; i >= 0; i--) {
            word = word << 8 | (data[at + i] & 0xff);
        }
        return word;
    }

    /** Copies to the end of what a buffer holds: up to 16 bytes past the copy may be overwritten. */
    public static void append(byte[] from, int start, byte[] to, int at, int length) {
        if (length <= 16 && start <= from.length - 16 && at <= to.length - 16) {
            putWord(to, at, word(from, start));
            putWord(to, at + 8, word(from, start + 8));
        } else {
            System.arraycopy(from, start, to, at, length);
        }
    }

    public static boolean equal(byte[] a, int aStart, int aEnd, byte[] b, int bStart, int bEnd) {
        int length = aEnd - aStart;
        if (length != bEnd - bStart) {
            return false;
        }
        if (length < 8) {
            return partialWord(a, aStart, length) == partialWord(b, bStart, length);
        }
        for (int i = 0; i < length - 8; i += 8) {
            if (word(a, aStart + i) != word(b, bStart + i)) {
                return false;
            }
        }
        return word(a, aEnd - 8) == word(b, bEnd - 8);
    }

    /** Compares as unsigned bytes, which for UTF-8 is the order of code points. */
    public static int compare(byte[] a, int aStart, int aEnd, byte[] b, int bStart, int bEnd) {
        int shared = Math.min(aEnd - aStart, bEnd - bStart);
        int i = 0;
        for (; i <= shared - 8; i += 8) {
            long x = word(a, aStart + i);
            long y = word(b, bStart + i);
            if (x != y) {
                return Long.compareUnsigned(Long.reverseBytes(x), Long.reverseBytes(y));
            }
        }
        long x = partialWord(a, aStart + i, shared - i);
        long y = partialWord(b, bStart + i, shared - i);
        return x != y
                ? Long.compareUnsigned(Long.reverseBytes(x), Long.reverseBytes(y))
                : Integer.compare(aEnd - aStart, bEnd - bStart);
    }
}
