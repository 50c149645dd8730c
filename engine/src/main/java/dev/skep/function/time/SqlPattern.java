package dev.skep.function.time;

import dev.skep.error.SkepException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A SQL:2016 pattern, cut into its parts.
 *
 * @param exact whether FX asks that text has the pattern's very separators, and all the digits of each field
 */
record SqlPattern(String source, List<Part> parts, boolean exact) {
    static final String SEPARATORS = "-./,';: ";

    /** The fields' spellings, each before those that it starts with, and their widths. */
    private static final List<Spelled> SPELLINGS = List.of(
            new Spelled("yyyy", SqlField.YEAR, 4),
            new Spelled("yyy", SqlField.YEAR, 3),
            new Spelled("yy", SqlField.YEAR, 2),
            new Spelled("y", SqlField.YEAR, 1),
            new Spelled("rrrr", SqlField.ROUND_YEAR, 4),
            new Spelled("rr", SqlField.ROUND_YEAR, 2),
            new Spelled("q", SqlField.QUARTER, 1),
            new Spelled("month", SqlField.MONTH_NAME, 9),
            new Spelled("mon", SqlField.MONTH_NAME, 3),
            new Spelled("mm", SqlField.MONTH, 2),
            new Spelled("ww", SqlField.WEEK_OF_YEAR, 2),
            new Spelled("w", SqlField.WEEK_OF_MONTH, 1),
            new Spelled("day", SqlField.DAY_NAME, 9),
            new Spelled("dy", SqlField.DAY_NAME, 3),
            new Spelled("ddd", SqlField.DAY_OF_YEAR, 3),
            new Spelled("dd", SqlField.DAY_OF_MONTH, 2),
            new Spelled("d", SqlField.DAY_FROM_SUNDAY, 1),
            new Spelled("iyyy", SqlField.ISO_YEAR, 4),
            new Spelled("iyy", SqlField.ISO_YEAR, 3),
            new Spelled("iy", SqlField.ISO_YEAR, 2),
            new Spelled("iw", SqlField.ISO_WEEK, 2),
            new Spelled("id", SqlField.ISO_DAY, 2),
            new Spelled("i", SqlField.ISO_YEAR, 1),
            new Spelled("hh24", SqlField.HOUR, 2),
            new Spelled("hh12", SqlField.CLOCK_HOUR, 2),
            new Spelled("hh", SqlField.CLOCK_HOUR, 2),
            new Spelled("a.m.", SqlField.HALF_OF_DAY, 4),
            new Spelled("p.m.", SqlField.HALF_OF_DAY, 4),
            new Spelled("am", SqlField.HALF_OF_DAY, 2),
            new Spelled("pm", SqlField.HALF_OF_DAY, 2),
            new Spelled("mi", SqlField.MINUTE, 2),
            new Spelled("sssss", SqlField.SECOND_OF_DAY, 5),
            new Spelled("ss", SqlField.SECOND, 2),
            new Spelled("ff", SqlField.FRACTION, 9),
            new Spelled("tzh", SqlField.OFFSET_HOUR, 2),
            new Spelled("tzm", SqlField.OFFSET_MINUTE, 2));

    private record Spelled(String text, SqlField field, int width) {}

    sealed interface Part {}

    record Separators(String text) implements Part {}

    /** Quoted text, or the T or Z of ISO 8601. */
    record Text(String text) implements Part {}

    /** A field as it was written. FM before it makes it {@code unpadded}. */
    record Slot(SqlField field, String written, int width, boolean unpadded) implements Part {}

    static SqlPattern of(String source) {
        List<Part> parts = new ArrayList<>();
        boolean exact = false;
        boolean unpadded = false;
        int at = 0;
        while (at < source.length()) {
            int end = at + 1;
            char c = Character.toUpperCase(source.charAt(at));
            Spelled spelled = spelledAt(source, at);
            if (spelled != null) {
                end = at + spelled.text().length();
                boolean sized = spelled.field() == SqlField.FRACTION
                        && end < source.length()
                        && source.charAt(end) >= '1'
                        && source.charAt(end) <= '9';
                int width = sized ? source.charAt(end++) - '0' : spelled.width();
                parts.add(new Slot(spelled.field(), source.substring(at, end), width, unpadded));
            } else if (unpadded) {
                throw invalid(source, "FM must be followed by a field");
            } else if (source.regionMatches(true, at, "fm", 0, 2) || source.regionMatches(true, at, "fx", 0, 2)) {
                end = at + 2;
                exact |= source.regionMatches(true, at, "fx", 0, 2);
            } else if (SEPARATORS.indexOf(c) >= 0) {
                end = separatorsEnd(source, at);
                parts.add(new Separators(source.substring(at, end)));
            } else if (c == '"') {
                end = quoteEnd(source, at);
                parts.add(new Text(source.substring(at + 1, end - 1).replace("\\\"", "\"")));
            } else if (c == 'T' || c == 'Z') {
                parts.add(new Text(String.valueOf(c)));
            } else {
                throw invalid(source, "no field starts at '" + source.substring(at) + "'");
            }
            unpadded = source.regionMatches(true, at, "fm", 0, 2);
            at = end;
        }
        return new SqlPattern(source, List.copyOf(parts), exact);
    }

    static int separatorsEnd(String text, int from) {
        int end = from;
        while (end < text.length() && SEPARATORS.indexOf(text.charAt(end)) >= 0) {
            end++;
        }
        return end;
    }

    static SkepException invalid(String source, String reason) {
        return SkepException.invalid("the format '" + source + "' is not valid: " + reason);
    }

    List<SqlField> fields() {
        List<SqlField> fields = new ArrayList<>();
        for (Part part : parts) {
            if (part instanceof Slot slot) {
                fields.add(slot.field());
            }
        }
        return fields;
    }

    private static @Nullable Spelled spelledAt(String source, int at) {
        for (Spelled spelled : SPELLINGS) {
            if (source.regionMatches(true, at, spelled.text(), 0, spelled.text().length())) {
                return spelled;
            }
        }
        return null;
    }

    private static int quoteEnd(String source, int opening) {
        for (int at = opening + 1; at < source.length(); at++) {
            if (source.charAt(at) == '"' && source.charAt(at - 1) != '\\') {
                return at + 1;
            }
        }
        throw invalid(source, "a quote is not closed");
    }
}
