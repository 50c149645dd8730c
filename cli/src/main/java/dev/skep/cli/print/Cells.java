package dev.skep.cli.print;

import dev.skep.session.Cursor;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.WCWidth;

/** Values as the formats for people show them. */
final class Cells {
    private Cells() {}

    static List<String> names(Cursor rows) {
        return rows.columns().stream().map(Cursor.Column::name).toList();
    }

    static List<String> shownNames(Cursor rows, Output output) {
        return names(rows).stream().map(name -> shown(name, output)).toList();
    }

    static List<String> shownRow(Cursor rows, String nullText, Output output) {
        List<String> row = new ArrayList<>();
        for (int column = 0; column < rows.columns().size(); column++) {
            String text = rows.text(column);
            row.add(text == null ? nullText : shown(text, output));
        }
        return row;
    }

    private static String shown(String text, Output output) {
        return output.outIsTerminal
                ? Output.escapeControls(text.replace("\n", "\\n").replace("\t", "\\t"))
                : text;
    }

    /** The columns of a terminal that the text takes up. */
    static int width(String text) {
        int width = 0;
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            width += text.charAt(i) < 0x300 ? 1 : Math.max(0, WCWidth.wcwidth(text.codePointAt(i)));
        }
        return width;
    }
}
