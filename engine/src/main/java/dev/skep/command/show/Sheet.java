package dev.skep.command.show;

import dev.skep.command.Result;
import dev.skep.type.Field;
import dev.skep.type.Primitive;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Rows of text under fixed headings, with Hive's padding. */
final class Sheet {
    private static final int WIDTH = 20;

    private final List<Field> columns = new ArrayList<>();
    private final List<List<String>> rows = new ArrayList<>();

    Sheet(String... headings) {
        for (String heading : headings) {
            columns.add(new Field(heading, Primitive.STRING));
        }
    }

    /** A row as it is. Hive shows a blank for each cell that it lacks. */
    Sheet row(String... cells) {
        List<String> row = new ArrayList<>(List.of(cells));
        while (row.size() < columns.size()) {
            row.add(" ");
        }
        rows.add(row);
        return this;
    }

    /** A row of padded cells. Further lines of the last one get rows of their own. */
    Sheet padded(String... cells) {
        String[] row = cells.clone();
        for (String line : cells[cells.length - 1].split("\n", -1)) {
            row[row.length - 1] = line.replace('\t', ' ');
            row(Arrays.stream(row).map(Sheet::pad).toArray(String[]::new));
            Arrays.fill(row, "");
        }
        return this;
    }

    Sheet blank() {
        return row("");
    }

    /** A heading after an empty row. */
    Sheet section(String title) {
        return blank().row(title);
    }

    static String pad(String cell) {
        return cell + " ".repeat(Math.max(0, WIDTH - cell.length()));
    }

    Result result() {
        return Result.of(columns, rows);
    }
}
