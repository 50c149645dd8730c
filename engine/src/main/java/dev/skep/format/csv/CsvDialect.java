package dev.skep.format.csv;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.format.row.TableProperties;

/**
 * The three special characters of a CSV table.
 *
 * @param escape makes a quote or another escape after it literal; the same as {@code quote} if only doubling does
 */
public record CsvDialect(byte separator, byte quote, byte escape) {
    /** A table may switch escapes off, which Hive cannot, with this as its {@code escapeChar}. */
    public static final String NO_ESCAPE = "";

    public static CsvDialect of(TableProperties properties) {
        byte separator = character(properties, "separatorChar", ',');
        byte quote = character(properties, "quoteChar", '"');
        byte escape = character(properties, "escapeChar", '"');
        if (separator == quote || separator == escape) {
            throw new SkepException(
                    ErrorCode.INVALID_SETTING, "'separatorChar' must differ from 'quoteChar' and 'escapeChar'");
        }
        // Hive reads with a backslash as the escape when the table's is the default, which it writes with.
        return new CsvDialect(
                separator,
                quote,
                NO_ESCAPE.equals(properties.text("escapeChar")) ? quote : escape == '"' ? (byte) '\\' : escape);
    }

    private static byte character(TableProperties properties, String key, char otherwise) {
        String text = properties.text(key, "");
        if (!text.isEmpty() && text.charAt(0) > 127) {
            throw properties.refuse(key, "an ASCII character");
        }
        return (byte) (text.isEmpty() ? otherwise : text.charAt(0));
    }

    /** Whether an odd number of escapes lies right before a position. */
    public boolean isEscaped(byte[] data, int from, int position) {
        int at = position;
        while (at > from && data[at - 1] == escape && escape != quote) {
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

    static boolean isBlank(byte b) {
        return b == ' ' || b == '\t';
    }
}
