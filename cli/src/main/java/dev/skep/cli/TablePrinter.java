package dev.skep.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.session.Cursor;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.WCWidth;

/** Beeline's boxed table. Rows are held back a page at a time to find the widths, which only grow. */
final class TablePrinter {
    private static final int PAGE_ROWS = 1000;

    private final OutputStream out;

    TablePrinter(OutputStream out) {
        this.out = out;
    }

    long print(Cursor rows) throws IOException {
        List<String> header = rows.columns().stream().map(Cursor.Column::name).toList();
        int[] widths = header.stream().mapToInt(TablePrinter::width).toArray();
        long count = 0;
        List<List<String>> page;
        do {
            page = readPage(rows);
            if (widen(widths, page) || count == 0) {
                write(rule(widths) + line(header, widths, true) + rule(widths));
            }
            for (List<String> row : page) {
                write(line(row, widths, false));
            }
            count += page.size();
        } while (page.size() == PAGE_ROWS);
        write(rule(widths));
        return count;
    }

    private static List<List<String>> readPage(Cursor rows) {
        List<List<String>> page = new ArrayList<>();
        while (page.size() < PAGE_ROWS && rows.next()) {
            List<String> row = new ArrayList<>();
            for (int column = 0; column < rows.columns().size(); column++) {
                String text = rows.text(column);
                row.add(text == null ? "NULL" : visible(text));
            }
            page.add(row);
        }
        return page;
    }

    /** A control character in the data would break the box, or be obeyed by the terminal. */
    private static String visible(String text) {
        StringBuilder shown = new StringBuilder();
        text.chars().forEach(c -> {
            switch (c) {
                case '\n' -> shown.append("\\n");
                case '\t' -> shown.append("\\t");
                default -> shown.append(Character.isISOControl(c) ? "\\x%02x".formatted(c) : Character.toString(c));
            }
        });
        return shown.toString();
    }

    private static boolean widen(int[] widths, List<List<String>> page) {
        boolean grew = false;
        for (List<String> row : page) {
            for (int column = 0; column < widths.length; column++) {
                int width = width(row.get(column));
                grew |= width > widths[column];
                widths[column] = Math.max(widths[column], width);
            }
        }
        return grew;
    }

    private static int width(String text) {
        return text.codePoints()
                .map(c -> c < 0x300 ? 1 : Math.max(0, WCWidth.wcwidth(c)))
                .sum();
    }

    private static String rule(int[] widths) {
        StringBuilder rule = new StringBuilder();
        for (int width : widths) {
            rule.append('+').repeat('-', width + 2);
        }
        return rule.append("+\n").toString();
    }

    private static String line(List<String> cells, int[] widths, boolean centred) {
        StringBuilder line = new StringBuilder();
        for (int column = 0; column < widths.length; column++) {
            int padding = widths[column] - width(cells.get(column));
            int before = centred ? padding / 2 : 0;
            line.append('|').repeat(' ', before + 1).append(cells.get(column)).repeat(' ', padding - before + 1);
        }
        return line.append("|\n").toString();
    }

    private void write(String text) throws IOException {
        out.write(text.getBytes(UTF_8));
    }
}
