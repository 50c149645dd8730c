package dev.skep.function.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.vector.BytesBuilder;
import java.util.HexFormat;

/** The escapes of JSON strings. */
public final class JsonStrings {
    private static final String ESCAPED = "\"\\\b\f\n\r\t";
    private static final String LETTERS = "\"\\bfnrt";

    private JsonStrings() {}

    /** The value of four hexadecimal digits, or -1. */
    static int hex(byte[] data, int at, int end) {
        int value = 0;
        for (int i = at; i < at + 4; i++) {
            if (i >= end || !HexFormat.isHexDigit(data[i])) {
                return -1;
            }
            value = value << 4 | HexFormat.fromHexDigit(data[i]);
        }
        return value;
    }

    static void unescape(byte[] data, int start, int end, BytesBuilder out) {
        for (int at = start; at < end; ) {
            if (data[at] != '\\') {
                out.write(data[at++]);
            } else if (data[at + 1] != 'u') {
                int known = LETTERS.indexOf(data[at + 1]);
                out.write(known < 0 ? data[at + 1] : ESCAPED.charAt(known));
                at += 2;
            } else {
                // A run is decoded as one, since a character may be written as two halves.
                StringBuilder units = new StringBuilder();
                for (; at < end && data[at] == '\\' && data[at + 1] == 'u'; at += 6) {
                    units.append((char) hex(data, at + 2, end));
                }
                byte[] bytes = units.toString().getBytes(UTF_8);
                out.write(bytes, 0, bytes.length);
            }
        }
    }

    static void quote(byte[] data, int start, int end, BytesBuilder out) {
        quote(data, start, end, HexFormat.of().withUpperCase(), out);
    }

    /** Hive's printers differ in the case of the digits that they write a control character with. */
    public static void quote(byte[] data, int start, int end, HexFormat digits, BytesBuilder out) {
        out.write('"');
        for (int at = start; at < end; at++) {
            byte next = data[at];
            if (next != '"' && next != '\\' && (next < 0 || next >= ' ')) {
                out.write(next);
                continue;
            }
            int known = ESCAPED.indexOf(next);
            String escape = known < 0 ? "\\u00" + digits.toHexDigits(next) : "\\" + LETTERS.charAt(known);
            out.write(escape.getBytes(UTF_8), 0, escape.length());
        }
        out.write('"');
    }
}
