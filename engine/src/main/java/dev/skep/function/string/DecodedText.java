package dev.skep.function.string;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** UTF-8 as the UTF-16 that Java's regular expressions read, with the way back to byte positions. It is reused. */
final class DecodedText implements CharSequence {
    private char[] chars = new char[64];
    private int[] positions = new int[0];
    private int length;
    private int start;
    private byte[] bytes = {};

    /** If so, the bytes are the characters and nothing is decoded. */
    private boolean ascii;

    void read(byte[] data, int from, int to) {
        bytes = data;
        start = from;
        ascii = Utf8.isAscii(data, from, to);
        if (ascii) {
            length = to - from;
            return;
        }
        if (chars.length < to - from) {
            chars = new char[2 * (to - from)];
        }
        if (positions.length <= to - from) {
            positions = new int[chars.length + 1];
        }
        length = 0;
        for (int at = from, next; at < to; at = next) {
            next = data[at] >= 0 ? at + 1 : Utf8.next(data, at, to);
            int width = Character.toChars(codePoint(data, at, next), chars, length);
            Arrays.fill(positions, length, length + width, at);
            length += width;
        }
        positions[length] = to;
    }

    /** The byte position of a character index. */
    int position(int index) {
        return ascii ? start + index : positions[index];
    }

    static int codePoint(byte[] data, int from, int to) {
        if (data[from] >= 0) {
            return data[from];
        }
        int width = Integer.numberOfLeadingZeros(~data[from] << 24);
        int codePoint = data[from] & (0x7F >> width);
        for (int i = from + 1; i < to; i++) {
            codePoint = codePoint << 6 | (data[i] & 0x3F);
        }
        return width > 1 && width == to - from && Character.isValidCodePoint(codePoint) ? codePoint : 0xFFFD;
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public char charAt(int index) {
        return ascii ? (char) bytes[start + index] : chars[index];
    }

    @Override
    public CharSequence subSequence(int from, int to) {
        return ascii ? new String(bytes, start + from, to - from, UTF_8) : new String(chars, from, to - from);
    }

    @Override
    public String toString() {
        return subSequence(0, length).toString();
    }
}
