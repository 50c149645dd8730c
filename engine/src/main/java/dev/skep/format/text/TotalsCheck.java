package dev.skep.format.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.skep.error.Warnings;
import dev.skep.format.ReadRequest;
import dev.skep.format.SerDe;
import dev.skep.format.Split;
import dev.skep.format.csv.CsvDialect;
import dev.skep.format.row.TableProperties;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Warns of an inferred CSV table whose file ends as spreadsheets do: in a row of totals, which would double every sum. */
final class TotalsCheck {
    private static final String FOOTER = "skip.footer.line.count";
    private static final int LABEL_BYTES = 32;

    /** The last row may begin in the split before the last, if that one is no longer than this. */
    private static final int LAST_ROW_BYTES = 4 << 10;

    private final Warnings warnings;
    private final CsvDialect dialect;
    private final Pattern label;
    private boolean endsInTotals;

    private TotalsCheck(Warnings warnings, CsvDialect dialect) {
        this.warnings = warnings;
        this.dialect = dialect;
        label = Pattern.compile(
                "(?i)\"?(grand )?(totals?|sum):?\"? *" + Pattern.quote(Character.toString(dialect.separator())));
    }

    /** Null for a table that has only text, or that says how many lines its footer has. */
    static @Nullable TotalsCheck of(ReadRequest request) {
        TableProperties properties = new TableProperties(request.schema());
        if (SerDe.of(request.schema().format().serde()) != SerDe.OPEN_CSV || properties.text(FOOTER) != null) {
            return null;
        }
        CsvDialect dialect = CsvDialect.of(properties);
        return dialect.typed()
                        && request.schema().columns().stream()
                                .anyMatch(column -> !column.type().isText())
                ? new TotalsCheck(request.warnings(), dialect)
                : null;
    }

    void startSplit() {
        endsInTotals = false;
    }

    /** Takes the next block of whole lines. */
    void see(byte[] block, int from, int to) {
        for (int end = to, start; end > from; end = start - 1) {
            start = end;
            while (start > from && block[start - 1] != '\n' && block[start - 1] != '\r') {
                start--;
            }
            if (!dialect.isBlankRecord(block, start, end)) {
                String text = new String(block, start, Math.min(end - start, LABEL_BYTES), ISO_8859_1);
                endsInTotals = label.matcher(text).lookingAt();
                return;
            }
        }
    }

    void endSplit(Split split) {
        if (endsInTotals && split.file().size() - split.end() <= LAST_ROW_BYTES) {
            warnings.addFirst(
                    TotalsCheck.class,
                    () -> "the last row of "
                            + split.file().location()
                            + " may hold totals. To leave it out, use a table with TBLPROPERTIES ('"
                            + FOOTER + "'='1'); with '0' it is kept without this warning");
        }
    }
}
