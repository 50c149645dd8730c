package dev.skep.format.csv;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.format.row.TableProperties;

/**
 * How a CSV table is spelt.
 *
 * @param escape makes a special character after it literal; the same as {@code quote} if only doubling does
 * @param typed whether columns have their declared types, an empty field is NULL and a blank line is no row. In Hive's
 *     tables every column is a string
 */
public record CsvDialect(byte separator, byte quote, byte escape, boolean typed) {
    static final String SEPARATOR = "separatorChar";
    static final String QUOTE = "quoteChar";
    static final String ESCAPE = "escapeChar";
    static final String TYPED = "skep.csv.typed";

    public static CsvDialect of(TableProperties properties) {
        byte separator = character(properties, SEPARATOR, ',');
        byte quote = character(properties, QUOTE, '"');
        byte escape = character(properties, ESCAPE, '"');
        // Hive reads with a backslash as the escape unless the table names one other than the default.
        escape = "".equals(properties.text(ESCAPE)) ? quote : escape == '"' ? (byte) '\\' : escape;
        if (separator == quote || separator == escape) {
            throw new SkepException(
                    ErrorCode.INVALID_SETTING, "'separatorChar' must differ from 'quoteChar' and 'escapeChar'");
        }
        return new CsvDialect(separator, quote, escape, properties.flag(TYPED, false));
    }

    private static byte character(TableProperties properties, String key, char otherwise) {
        String text = properties.text(key, "");
        if (!text.isEmpty() && text.charAt(0) > 127) {
            throw properties.refuse(key, "an ASCII character");
        }
        return (byte) (text.isEmpty() ? otherwise : text.charAt(0));
    }

    boolean hasEscape() {
        return escape != quote;
    }

    /** Whether an odd number of escapes lies right before a position. */
    public boolean isEscaped(byte[] data, int from, int position) {
        int at = position;
        while (at > from && data[at - 1] == escape && hasEscape()) {
            at--;
        }
        return ((position - at) & 1) != 0;
    }

    /** Whether only blanks lie between a position and the start of its field. */
    public boolean startsField(byte[] data, int recordStart, int position) {
        int at = position;
        while (at > recordStart && data[at - 1] != separator && isBlank(data[at - 1])) {
            at--;
        }
        return at == recordStart || data[at - 1] == separator;
    }

    /** Whether a record has only blanks, or only separators, as a spreadsheet's empty rows have. */
    public boolean isBlankRecord(byte[] data, int from, int to) {
        int at = from;
        while (at < to && (data[at] == separator || isBlank(data[at]))) {
            at++;
        }
        return at == to;
    }

    static boolean isBlank(byte b) {
        return b == ' ' || b == '\t';
    }
}
