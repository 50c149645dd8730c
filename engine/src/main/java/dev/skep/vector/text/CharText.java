package dev.skep.vector.text;

import dev.skep.type.CharType;
import dev.skep.type.Type;
import dev.skep.type.VarcharType;
import dev.skep.vector.BytesBuilder;

/** The lengths of CHAR and VARCHAR values, which count code points. */
public final class CharText {
    private CharText() {}

    /** Where a value of a text type ends once it is cut to the type's length and, for CHAR, has lost its padding. */
    public static int end(Type type, byte[] data, int from, int to) {
        if (type instanceof CharType(int length)) {
            int end = cut(data, from, to, length);
            while (end > from && data[end - 1] == ' ') {
                end--;
            }
            return end;
        }
        return type instanceof VarcharType(int length) ? cut(data, from, to, length) : to;
    }

    private static int cut(byte[] data, int from, int to, int length) {
        if (to - from <= length) {
            return to;
        }
        int left = length;
        for (int at = from; at < to; at++) {
            if (startsCodePoint(data[at]) && left-- == 0) {
                return at;
            }
        }
        return to;
    }

    /** Writes a CHAR value with the blanks that fill it up to its length. */
    public static void printPadded(byte[] data, int from, int to, int length, BytesBuilder out) {
        out.write(data, from, to);
        int missing = length;
        for (int at = from; at < to; at++) {
            missing -= startsCodePoint(data[at]) ? 1 : 0;
        }
        for (; missing > 0; missing--) {
            out.write(' ');
        }
    }

    private static boolean startsCodePoint(byte b) {
        return (b & 0xC0) != 0x80;
    }
}
