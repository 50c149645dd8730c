package dev.skep.function.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.vector.Bytes;
import dev.skep.vector.BytesBuilder;
import java.util.Arrays;

/**
 * One JSON value, checked and indexed where it lies; nothing is allocated for it. Its nodes are numbered in the order of
 * the text, and an object's children are its keys and values by turns. Like Hive, it allows control characters and any
 * escape in strings, and ignores what follows the value.
 */
public final class JsonDocument {
    public static final int ROOT = 0;
    static final int NONE = -1;

    private static final int MAX_DEPTH = 1000;
    private static final int START = 0;
    private static final int END = 1;
    private static final int NEXT = 2;
    private static final int ESCAPED = 3;
    private static final int WIDTH = 4;
    private static final long EACH_BYTE = 0x0101010101010101L;
    private static final byte[] TRUE = "true".getBytes(UTF_8);
    private static final byte[] FALSE = "false".getBytes(UTF_8);
    private static final byte[] NULL = "null".getBytes(UTF_8);

    private byte[] data = {};
    private int[] nodes = new int[64 * WIDTH];

    /** Answers whether the text begins with a well-formed value, which is then {@link #ROOT}. */
    public boolean read(byte[] text, int start, int end) {
        return read(text, start, end, ROOT);
    }

    /**
     * Keeps the nodes before {@code root}, which are of values in the same array. Until a node is closed, its NEXT is
     * its parent.
     */
    boolean read(byte[] text, int start, int end, int root) {
        data = text;
        int at = start;
        int used = root;
        int parent = NONE;
        int depth = 0;
        boolean isKey = false;
        while ((at = afterSpace(text, at, end)) < end) {
            if (used == nodes.length) {
                nodes = Arrays.copyOf(nodes, 2 * used);
            }
            int[] all = nodes;
            int node = used;
            used += WIDTH;
            all[node + START] = at;
            all[node + ESCAPED] = 0;
            int first = text[at];
            if (first == '"') {
                at = afterString(node, at, end);
            } else if (isKey) {
                return false;
            } else if (first != '{' && first != '[') {
                at = afterScalar(text, at, end);
            } else if (depth == MAX_DEPTH || (at = afterSpace(text, at + 1, end)) == end) {
                return false;
            } else if (text[at] == closer(first)) {
                at++;
            } else {
                all[node + NEXT] = parent;
                parent = node;
                depth++;
                isKey = first == '{';
                continue;
            }
            if (at == NONE) {
                return false;
            }
            // Closes the node, and then each parent that ends here.
            while (true) {
                all[node + END] = at;
                all[node + NEXT] = used;
                if (parent == NONE) {
                    return true;
                }
                at = afterSpace(text, at, end);
                int mark = at < end ? text[at++] : NONE;
                if (mark == (isKey ? ':' : ',')) {
                    isKey = !isKey && kind(parent) == '{';
                    break;
                }
                if (isKey || mark != closer(kind(parent))) {
                    return false;
                }
                node = parent;
                parent = all[node + NEXT];
                depth--;
            }
        }
        return false;
    }

    private static int closer(int opener) {
        return opener + ('}' - '{');
    }

    /** Like the other methods that pass over something, it answers {@link #NONE} if that is malformed. */
    private int afterString(int node, int quote, int end) {
        byte[] text = data;
        for (int at = nearQuoteOrEscape(text, quote + 1, end); at < end; at++) {
            if (text[at] == '"') {
                return at + 1;
            }
            if (text[at] == '\\') {
                nodes[node + ESCAPED] = 1;
                if (++at < end && text[at] == 'u' && JsonStrings.hex(text, at + 1, end) < 0) {
                    return NONE;
                }
                at = nearQuoteOrEscape(text, at + 1, end) - 1;
            }
        }
        return NONE;
    }

    /** Passes over other bytes, eight at a time. It may stop short near the array's end, or go beyond the text's. */
    private static int nearQuoteOrEscape(byte[] text, int from, int end) {
        int at = from;
        for (; at < end && at <= text.length - Long.BYTES; at += Long.BYTES) {
            long word = Bytes.word(text, at);
            long quotes = word ^ ('"' * EACH_BYTE);
            long escapes = word ^ ('\\' * EACH_BYTE);
            long found = (((quotes - EACH_BYTE) & ~quotes) | ((escapes - EACH_BYTE) & ~escapes)) & (EACH_BYTE << 7);
            if (found != 0) {
                return at + (Long.numberOfTrailingZeros(found) >>> 3);
            }
        }
        return at;
    }

    private static int afterScalar(byte[] text, int at, int end) {
        return switch (text[at]) {
            case 't' -> afterWord(TRUE, text, at, end);
            case 'f' -> afterWord(FALSE, text, at, end);
            case 'n' -> afterWord(NULL, text, at, end);
            default -> afterNumber(text, at, end);
        };
    }

    private static int afterWord(byte[] word, byte[] text, int at, int end) {
        int after = at + word.length;
        return after <= end && Bytes.equal(text, at, after, word, 0, word.length) ? after : NONE;
    }

    private static int afterNumber(byte[] text, int start, int end) {
        int at = text[start] == '-' ? start + 1 : start;
        at = at < end && text[at] == '0' ? at + 1 : afterDigits(text, at, end);
        if (at != NONE && at < end && text[at] == '.') {
            at = afterDigits(text, at + 1, end);
        }
        if (at != NONE && at < end && (text[at] == 'e' || text[at] == 'E')) {
            boolean signed = ++at < end && (text[at] == '+' || text[at] == '-');
            at = afterDigits(text, signed ? at + 1 : at, end);
        }
        return at;
    }

    private static int afterDigits(byte[] text, int start, int end) {
        int at = start;
        while (at < end && text[at] >= '0' && text[at] <= '9') {
            at++;
        }
        return at > start ? at : NONE;
    }

    private static int afterSpace(byte[] text, int start, int end) {
        int at = start;
        while (at < end
                && text[at] <= ' '
                && (text[at] == ' ' || text[at] == '\n' || text[at] == '\r' || text[at] == '\t')) {
            at++;
        }
        return at;
    }

    byte[] data() {
        return data;
    }

    int start(int node) {
        return nodes[node + START];
    }

    int end(int node) {
        return nodes[node + END];
    }

    /** The node's first character, which tells its kind. */
    int kind(int node) {
        return data[start(node)];
    }

    boolean hasEscapes(int node) {
        return nodes[node + ESCAPED] != 0;
    }

    /** The node's children are those from this one, by {@link #next}, up to the node's own next. */
    int first(int node) {
        return node + WIDTH;
    }

    int next(int node) {
        return nodes[node + NEXT];
    }

    /** The last value under a key, or {@link #NONE}, also if the node is not an object. */
    public int member(int object, byte[] key, int from, int to) {
        int found = NONE;
        if (kind(object) == '{') {
            for (int name = first(object); name < next(object); name = next(next(name))) {
                if (spells(name, key, from, to)) {
                    found = next(name);
                }
            }
        }
        return found;
    }

    /** An array's element, counting from 0, or {@link #NONE}. */
    int element(int array, int index) {
        int child = first(array);
        for (int i = 0; i < index && child < next(array); i++) {
            child = next(child);
        }
        return kind(array) == '[' && child < next(array) ? child : NONE;
    }

    boolean spells(int string, byte[] text, int from, int to) {
        if (!hasEscapes(string)) {
            return Bytes.equal(data, start(string) + 1, end(string) - 1, text, from, to);
        }
        byte[] content = unquoted(string);
        return Bytes.equal(content, 0, content.length, text, from, to);
    }

    /** The bytes that a string stands for. */
    byte[] unquoted(int node) {
        if (!hasEscapes(node)) {
            return Arrays.copyOfRange(data, start(node) + 1, end(node) - 1);
        }
        BytesBuilder out = new BytesBuilder(1, end(node) - start(node));
        JsonStrings.unescape(data, start(node) + 1, end(node) - 1, out);
        out.finish();
        return out.build().copy(0);
    }

    /** Adds a string's content, another value as compact JSON, or NULL for null and for {@link #NONE}. */
    public void addText(int node, BytesBuilder out) {
        if (node == NONE || kind(node) == 'n') {
            out.addNull();
            return;
        }
        if (kind(node) != '"') {
            JsonPrinter.print(this, node, true, out);
        } else if (hasEscapes(node)) {
            JsonStrings.unescape(data, start(node) + 1, end(node) - 1, out);
        } else {
            out.write(data, start(node) + 1, end(node) - 1);
        }
        out.finish();
    }
}
