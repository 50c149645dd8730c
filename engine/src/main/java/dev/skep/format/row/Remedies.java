package dev.skep.format.row;

import dev.skep.format.SerDe;
import dev.skep.type.Field;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Guesses why a field or a line does not fit its table, and says what to do about it. */
public final class Remedies {
    public static final String USUAL_DELIMITERS = ",;\t|\1";

    private static final String UTF_16 = "If the file is UTF-16, set 'serialization.encoding'='UTF-16'";
    private static final String QUOTED =
            "If fields are quoted, use ROW FORMAT SERDE '" + SerDe.OPEN_CSV.className() + "'";
    private static final Set<String> NULL_SPELLINGS =
            Set.of("null", "na", "n/a", "#n/a", "nil", "none", "-", "?", "\\n");

    private Remedies() {}

    /** For a line with too few fields: how to declare the delimiter that it has most of, if that is not {@code own}. */
    public static Optional<String> forOtherDelimiter(byte[] line, int from, int to, byte own, String clause) {
        int[] counts = new int[256];
        for (int at = from; at < to; at++) {
            counts[line[at] & 0xff]++;
        }
        int most = own & 0xff;
        for (int candidate : USUAL_DELIMITERS.chars().toArray()) {
            most = counts[candidate] > counts[most] ? candidate : most;
        }
        String written = most == '\t' ? "\\t" : most == 1 ? "\\001" : Character.toString(most);
        return most == (own & 0xff)
                ? Optional.empty()
                : Optional.of("If '" + written + "' is the file's delimiter, declare " + clause + "'" + written + "'");
    }

    /** For a line of delimited text with too few fields. */
    public static String forShortLine(byte[] line, int from, int to, byte delimiter) {
        if (holds(line, from, to, (byte) 0)) {
            return UTF_16;
        }
        Optional<String> other =
                forOtherDelimiter(line, from, to, delimiter, "ROW FORMAT DELIMITED FIELDS TERMINATED BY ");
        if (other.isPresent()) {
            return other.get();
        }
        if (!holds(line, from, to, delimiter)) {
            return "The line has no delimiter: check FIELDS TERMINATED BY, or skip a title with 'skip.header.line.count'";
        }
        return holds(line, from, to, (byte) '"')
                ? QUOTED
                : "Look for a line break inside a value, unless columns were added later";
    }

    /** For a line of delimited text with too many fields. */
    public static String forLongLine(byte[] line, int from, int to) {
        return holds(line, from, to, (byte) '"')
                ? QUOTED
                : "Declare the other columns, or set ESCAPED BY or 'serialization.last.column.takes.rest'";
    }

    private static boolean holds(byte[] line, int from, int to, byte wanted) {
        return Separators.indexOf(line, from, to, wanted) < to;
    }

    static String forField(Field column, Type type, String text, Place place) {
        String value = text.strip();
        boolean firstLine = place.split().start() == 0 && place.index() == 0;
        if (NULL_SPELLINGS.contains(value.toLowerCase(Locale.ROOT))) {
            return "If that means NULL, set 'serialization.null.format'='" + value + "'";
        }
        if (value.contains("\0")) {
            return UTF_16;
        }
        if (value.replace("\"", "").equalsIgnoreCase(column.name()) || (firstLine && value.matches("[\\p{L}_ ]{4,}"))) {
            return "If files begin with a header, set 'skip.header.line.count'";
        }
        if (value.contains("\"")) {
            return QUOTED;
        }
        if (type.isNumeric() && value.matches("[-+]?[\\d.]*\\d,\\d[\\d.,]*") && !firstLine) {
            return "If the comma is part of the number, declare the column STRING and CAST it after replace()";
        }
        if (value.matches("(?s).*[,;|\t\u0001].*")) {
            return "Check that FIELDS TERMINATED BY names the file's delimiter";
        }
        return forType(type, text, value);
    }

    private static String forType(Type type, String text, String value) {
        if (!value.equals(text)) {
            return "Blanks are part of a field: declare the column STRING and CAST it";
        }
        if (type.isNumeric() && value.matches("[-+]?\\d+(\\.\\d*)?")) {
            return "The number is too large: declare a wider type";
        }
        if (type.isNumeric() && value.matches("[^\\p{L}]*\\d[^\\p{L}]*|[-+]?[\\d.]+[eE][-+]?\\d+")) {
            return "To keep a number that is spelt this way, declare the column STRING, and clean and CAST it";
        }
        if (type == Primitive.TIMESTAMP && value.matches(".*\\d.*")) {
            return "Timestamps are yyyy-MM-dd HH:mm:ss unless 'timestamp.formats' names other patterns";
        }
        if (type == Primitive.DATE && value.matches(".*\\d.*")) {
            return "Dates are yyyy-MM-dd: declare the column STRING and convert it with unix_timestamp(text, pattern)";
        }
        if (type == Primitive.BOOLEAN && value.matches("[01tfTF]")) {
            return "SET hive.lazysimple.extended_boolean_literal=true to accept T, F, 1 and 0";
        }
        return "Check the order of the columns, or declare this one STRING";
    }
}
