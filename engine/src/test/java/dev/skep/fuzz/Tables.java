package dev.skep.fuzz;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Small tables with many NULLs and repeats. One is empty, one is partitioned, and they are in several formats. */
final class Tables {
    static final List<String> FILLED = List.of("t1", "t2", "t3", "t4");
    static final List<Term> COLUMNS = List.of(
            new Term("i", Kind.INTEGER),
            new Term("s", Kind.TEXT),
            new Term("n", Kind.EXACT),
            new Term("r", Kind.REAL),
            new Term("d", Kind.DAY),
            new Term("b", Kind.TRUTH),
            new Term("l", Kind.SPARSE),
            new Term("w", Kind.WIDE),
            new Term("m", Kind.MOMENT),
            new Term("j", Kind.INTEGER));

    private static final List<String> STORAGE =
            List.of("", "", " STORED AS ORC", " STORED AS PARQUET", " PARTITIONED BY (j int)");
    private static final int MIN_ROWS = 3;
    private static final int MAX_ROWS = 10;

    private Tables() {}

    static String name(Choices choices) {
        return choices.oneIn(15) ? "t0" : choices.of(FILLED);
    }

    /** The statements that make the tables afresh. */
    static List<String> script(Choices choices) {
        List<String> script = new ArrayList<>();
        for (int table = 0; table < STORAGE.size(); table++) {
            String storage = STORAGE.get(table);
            List<Term> stored = storage.contains("PARTITIONED") ? COLUMNS.subList(0, COLUMNS.size() - 1) : COLUMNS;
            script.add("DROP TABLE IF EXISTS t" + table);
            script.add("CREATE TABLE t" + table + Dialect.either(declare(stored) + storage, declare(COLUMNS)));
            if (table > 0) {
                script.add("INSERT INTO t" + table + " VALUES " + rows(choices));
            }
        }
        return script;
    }

    private static String declare(List<Term> columns) {
        return columns.stream()
                .map(column -> column.sql() + " " + column.kind().type())
                .collect(Collectors.joining(", ", " (", ")"));
    }

    private static String rows(Choices choices) {
        StringJoiner rows = new StringJoiner(", ");
        for (int left = MAX_ROWS - choices.below(MAX_ROWS - MIN_ROWS + 1); left > 0; left--) {
            StringJoiner row = new StringJoiner(", ", "(", ")");
            COLUMNS.forEach(
                    column -> row.add(choices.oneIn(4) ? "NULL" : column.kind().literal(choices)));
            rows.add(row.toString());
            if (choices.oneIn(5)) {
                rows.add(row.toString());
            }
        }
        return rows.toString();
    }
}
