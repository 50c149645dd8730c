package dev.skep.format.csv;

import java.util.Arrays;

/** Takes one record apart by the general rules, into fields without their quotes and escapes. For one thread. */
final class CsvRecord {
    private final CsvDialect dialect;
    private byte[] text = new byte[0];
    private int[] ends = new int[16];
    private int length;
    private int fields;
    private boolean droppedEscape;

    CsvRecord(CsvDialect dialect) {
        this.dialect = dialect;
    }

    /** The fields, one after another. They are never longer than the record. */
    byte[] text() {
        return text;
    }

    int fields() {
        return fields;
    }

    int start(int field) {
        return field == 0 ? 0 : ends[field - 1];
    }

    int end(int field) {
        return ends[field];
    }

    /** Whether an escape that escaped nothing was left out. */
    boolean droppedEscape() {
        return droppedEscape;
    }

    /** Where Hive would fail on a quote in the middle of a field, that quote is plain text. */
    void parse(byte[] data, int from, int to) {
        if (text.length < to - from) {
            text = new byte[to - from];
        }
        if (dialect.typed() || !parseAsHive(data, from, to)) {
            parseStrictly(data, from, to);
        }
    }

    /** OpenCSV's rules, in which any quote opens or closes. Answers whether the last one closed. */
    private boolean parseAsHive(byte[] data, int from, int to) {
        clear();
        boolean inQuotes = false;
        boolean inField = false;
        for (int at = from; at < to; at++) {
            byte b = data[at];
            if (b == dialect.quote()) {
                if ((inQuotes || inField) && at + 1 < to && data[at + 1] == b) {
                    text[length++] = data[++at];
                } else {
                    inQuotes = !inQuotes;
                    keepIfEmbedded(data, from, at, to);
                }
                inField = !inField;
            } else if (b == dialect.escape()) {
                at = takeEscaped(data, at, to);
                inField = true;
            } else if (b == dialect.separator() && !inQuotes) {
                endField();
                inField = false;
            } else {
                text[length++] = b;
                inField = true;
            }
        }
        endField();
        return !inQuotes;
    }

    /** OpenCSV keeps a quote that touches no separator, except among the first three characters and after blanks. */
    private void keepIfEmbedded(byte[] data, int from, int at, int to) {
        if (at - from > 2
                && data[at - 1] != dialect.separator()
                && at + 1 < to
                && data[at + 1] != dialect.separator()) {
            if (length > start(fields) && isBlankSoFar()) {
                length = start(fields);
            } else {
                text[length++] = dialect.quote();
            }
        }
    }

    /** The rules of RFC 4180, in which only a quote at the start of a field opens. */
    private void parseStrictly(byte[] data, int from, int to) {
        clear();
        boolean inQuotes = false;
        boolean wasQuoted = false;
        for (int at = from; at < to; at++) {
            byte b = data[at];
            if (b == dialect.quote() && inQuotes) {
                inQuotes = at + 1 < to && data[at + 1] == b;
                if (inQuotes) {
                    text[length++] = data[++at];
                }
            } else if (b == dialect.quote() && !wasQuoted && isBlankSoFar()) {
                length = start(fields);
                inQuotes = true;
                wasQuoted = true;
            } else if (b == dialect.escape() && dialect.hasEscape()) {
                at = takeEscaped(data, at, to);
            } else if (b == dialect.separator() && !inQuotes) {
                endField();
                wasQuoted = false;
            } else {
                text[length++] = b;
            }
        }
        endField();
    }

    private int takeEscaped(byte[] data, int at, int to) {
        byte next = at + 1 < to ? data[at + 1] : (byte) '\n';
        if (next == dialect.quote() || next == dialect.escape() || next == dialect.separator()) {
            text[length++] = next;
            return at + 1;
        }
        droppedEscape = true;
        return at;
    }

    private boolean isBlankSoFar() {
        int at = length;
        while (at > start(fields) && CsvDialect.isBlank(text[at - 1])) {
            at--;
        }
        return at == start(fields);
    }

    private void clear() {
        length = 0;
        fields = 0;
        droppedEscape = false;
    }

    private void endField() {
        if (fields == ends.length) {
            ends = Arrays.copyOf(ends, 2 * fields);
        }
        ends[fields++] = length;
    }
}
