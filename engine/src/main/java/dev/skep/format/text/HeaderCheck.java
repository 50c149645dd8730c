package dev.skep.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.error.Warnings;
import dev.skep.format.ReadRequest;
import dev.skep.format.SerDe;
import dev.skep.format.csv.CsvDialect;
import dev.skep.format.row.Place;
import dev.skep.format.row.Separators;
import dev.skep.format.row.TableProperties;
import dev.skep.type.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Compares a file's first lines with its table's column names, which tells of a header that is read as a row or that lists them in another order. */
final class HeaderCheck {
    private static final int CHECKED_LINES = 4;
    private static final int CHECKED_BYTES = 4 << 10;

    private final Warnings warnings;
    private final List<String> names = new ArrayList<>();
    private final char separator;
    private final boolean applies;

    /** If a column that is no text is read, a header shows as a field that does not parse. */
    private final boolean readsOnlyText;

    HeaderCheck(ReadRequest request) {
        warnings = request.warnings();
        TableProperties properties = new TableProperties(request.schema());
        SerDe serde = SerDe.of(request.schema().format().serde());
        separator = (char) (0xff
                & (serde == SerDe.OPEN_CSV
                        ? CsvDialect.of(properties).separator()
                        : properties.delimiter("field.delim", (byte) 1)));
        for (Field column : request.schema().columns()) {
            names.add(plain(column.name()));
        }
        applies = (serde == SerDe.OPEN_CSV || serde == SerDe.LAZY_SIMPLE) && separator != 1 && names.size() > 1;
        boolean text = true;
        for (int column : request.columns()) {
            text &= request.schema().columns().get(column).type().isText();
        }
        readsOnlyText = text;
    }

    /** Takes the last line that was skipped, and the block after it. {@code places} counts lines from that block's first. */
    void check(String skipped, byte[] block, int from, int to, IntFunction<Place> places) {
        if (!applies) {
            return;
        }
        List<String> header = fields(skipped);
        for (int i = 0; i < header.size() && header.size() > 1; i++) {
            int column = names.indexOf(header.get(i));
            if (column >= 0
                    && !header.get(i).isEmpty()
                    && (column >= header.size() || !header.get(column).equals(header.get(i)))) {
                warn(
                        places.apply(-1),
                        "the header at ",
                        " has '" + header.get(i) + "' as field " + (i + 1) + ", and the table as column " + (column + 1)
                                + ". Fields go to columns by position, so declare them in the file's order");
                break;
            }
        }
        int limit = Math.min(to, from + CHECKED_BYTES);
        for (int line = 0, at = from, end; readsOnlyText && line < CHECKED_LINES && at < limit; line++, at = end + 1) {
            end = Separators.indexOf(block, at, limit, (byte) '\n');
            if (fields(new String(block, at, end - at, UTF_8)).equals(names)) {
                warn(
                        places.apply(line),
                        "the line at ",
                        " names the columns, and was read as a row. Leave out every line up to it with 'skip.header.line.count'");
            }
        }
    }

    private void warn(Place place, String before, String after) {
        warnings.addFirst(
                List.of(HeaderCheck.class, before),
                () -> before + place.describe().get() + after);
    }

    private List<String> fields(String line) {
        List<String> fields = new ArrayList<>();
        for (int at = 0, end; at <= line.length(); at = end + 1) {
            end = line.indexOf(separator, at);
            end = end < 0 ? line.length() : end;
            fields.add(plain(line.substring(at, end)));
        }
        return fields;
    }

    /** Only the letters and digits, so that "Order ID" names {@code order_id}. */
    private static String plain(String name) {
        StringBuilder kept = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            if (Character.isLetterOrDigit(name.charAt(i))) {
                kept.append(Character.toLowerCase(name.charAt(i)));
            }
        }
        return kept.toString();
    }
}
