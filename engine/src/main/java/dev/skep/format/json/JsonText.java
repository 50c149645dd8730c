package dev.skep.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.format.row.Separators;
import dev.skep.vector.text.Digits;
import java.io.ByteArrayOutputStream;
import java.util.HexFormat;

/** Finds, checks and unquotes the parts of JSON in UTF-8, without building a tree. */
final class JsonText {
    private static final int MAX_DEPTH = 1000;

    /** The text is not JSON, or not of the shape that its column needs. */
    static final class Malformed extends RuntimeException {
        private static final long serialVersionUID = 1;

        Malformed(String problem) {
            super(problem, null, false, false);
        }
    }

    /** Steps through the members of an object or the elements of an array, checking each. */
    static final class Items {
        private final byte[] data;
        private final int to;
        private final byte closer;
        private final int depth;
        private boolean first = true;
        /** The name of the current member, with its quotes. */
        int nameStart;

        int nameEnd;
        int start;
        /** The end of the current value, and in the end that of the whole. */
        int end;

        Items(byte[] data, int from, int to, int depth) {
            if (depth > MAX_DEPTH) {
                throw new Malformed("JSON is nested more than " + MAX_DEPTH + " deep");
            }
            this.data = data;
            this.to = to;
            this.depth = depth;
            closer = (byte) (data[from] == '{' ? '}' : ']');
            end = from + 1;
        }

        boolean next() {
            int at = token(data, end, to);
            if (data[at] == closer) {
                end = at + 1;
                return false;
            }
            if (!first) {
                at = token(data, expect(data, at, ','), to);
            }
            first = false;
            if (closer == '}') {
                nameStart = at;
                nameEnd = stringEnd(data, expect(data, at, '"'), to);
                at = token(data, expect(data, token(data, nameEnd, to), ':'), to);
            }
            start = at;
            end = valueEnd(data, at, to, depth);
            return true;
        }
    }

    private JsonText() {}

    /** Those of a line, which starts with no white space. */
    static Items members(byte[] data, int from, int to) {
        if (data[from] != '{') {
            throw new Malformed("each line of a JSON table must be one object"
                    + (data[from] == '[' ? ", and this starts an array. jq -c '.[]' writes its items as lines" : ""));
        }
        return new Items(data, from, to, 0);
    }

    /** The position of the next byte that is not white space. */
    static int token(byte[] data, int from, int to) {
        int at = Digits.trimStart(data, from, to);
        if (at == to) {
            throw new Malformed("the JSON ends too early; each object must be on one line");
        }
        return at;
    }

    private static int expect(byte[] data, int at, char wanted) {
        if (data[at] != wanted) {
            throw new Malformed("not JSON: expected '" + wanted + "' and found '" + (char) (data[at] & 0xff) + "'");
        }
        return at + 1;
    }

    private static int valueEnd(byte[] data, int from, int to, int depth) {
        if (data[from] == '"') {
            return stringEnd(data, from + 1, to);
        }
        if (data[from] != '{' && data[from] != '[') {
            return literalEnd(data, from, to);
        }
        Items items = new Items(data, from, to, depth + 1);
        boolean more = true;
        while (more) {
            more = items.next();
        }
        return items.end;
    }

    private static int stringEnd(byte[] data, int from, int to) {
        for (int at = Separators.indexOf(data, from, to, (byte) '"');
                at < to;
                at = Separators.indexOf(data, at + 1, to, (byte) '"')) {
            int before = at;
            while (data[before - 1] == '\\') {
                before--;
            }
            if (((at - before) & 1) == 0) {
                return at + 1;
            }
        }
        throw new Malformed("not JSON: a string is never closed");
    }

    private static int literalEnd(byte[] data, int from, int to) {
        String word = data[from] == 't' ? "true" : data[from] == 'f' ? "false" : data[from] == 'n' ? "null" : "";
        int at = from;
        while (at < to
                && (word.isEmpty()
                        ? isInNumber(data[at])
                        : at - from < word.length() && data[at] == word.charAt(at - from))) {
            at++;
        }
        if (word.isEmpty() ? at == from || !Character.isDigit(data[at - 1]) : at - from < word.length()) {
            throw new Malformed(
                    "not JSON: no value at '" + new String(data, from, Math.min(20, to - from), UTF_8) + "'");
        }
        return at;
    }

    private static boolean isInNumber(byte b) {
        return (b >= '0' && b <= '9') || b == '.' || b == '-' || b == '+' || b == 'e' || b == 'E';
    }

    /** What a string says, given with its quotes. */
    static String unquote(byte[] data, int from, int to) {
        String raw = new String(data, from + 1, to - from - 2, UTF_8);
        if (raw.indexOf('\\') < 0) {
            return raw;
        }
        StringBuilder text = new StringBuilder(raw.length());
        for (int at = 0; at < raw.length(); at++) {
            char c = raw.charAt(at);
            int kind = c == '\\' ? "\"\\/bfnrtu".indexOf(raw.charAt(++at)) : -2;
            if (kind == -1 || (kind == 8 && !isHex(raw, at + 1))) {
                throw new Malformed("not JSON: a string holds the escape '\\" + raw.charAt(at) + "'");
            }
            if (kind == 8) {
                text.append((char) HexFormat.fromHexDigits(raw, at + 1, at + 5));
                at += 4;
            } else {
                text.append(kind < 0 ? c : "\"\\/\b\f\n\r\t".charAt(kind));
            }
        }
        return text.toString();
    }

    private static boolean isHex(String text, int from) {
        return from + 4 <= text.length()
                && text.substring(from, from + 4).chars().allMatch(HexFormat::isHexDigit);
    }

    /** A value that has been checked, without the white space between its tokens. */
    static byte[] compact(byte[] data, int from, int to) {
        ByteArrayOutputStream out = new ByteArrayOutputStream(to - from);
        for (int at = from, end; at < to; at = Digits.trimStart(data, end, to)) {
            end = data[at] == '"' ? stringEnd(data, at + 1, to) : at + 1;
            out.write(data, at, end - at);
        }
        return out.toByteArray();
    }
}
