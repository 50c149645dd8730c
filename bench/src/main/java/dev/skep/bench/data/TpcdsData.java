package dev.skep.bench.data;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.trino.tpcds.Results;
import io.trino.tpcds.Session;
import io.trino.tpcds.column.Column;
import io.trino.tpcds.column.ColumnType;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** The TPC-DS tables, with the rows that dsdgen writes. */
public final class TpcdsData {
    private TpcdsData() {}

    public static Dataset at(Path root, double scale) {
        List<Table> tables = io.trino.tpcds.Table.getBaseTables().stream()
                .filter(table -> table != io.trino.tpcds.Table.DBGEN_VERSION)
                .map(table -> table(
                        table, Session.getDefaultSession().withScale(scale).withTable(table)))
                .toList();
        return Dataset.of(root, "tpcds", scale, tables);
    }

    private static Table table(io.trino.tpcds.Table table, Session session) {
        return new Table(
                table.getName(),
                Stream.of(table.getColumns()).map(TpcdsData::column).toList(),
                () -> StreamSupport.stream(
                                Results.constructResults(table, session).spliterator(), false)
                        .map(rows -> line(rows.getFirst())));
    }

    private static String line(List<String> fields) {
        return fields.stream().map(field -> requireNonNullElse(field, "\\N")).collect(joining("|"));
    }

    private static Table.Column column(Column column) {
        // Hive's texts of the queries know this column by its name in an earlier specification.
        String name = column.getName().equals("c_last_review_date_sk") ? "c_last_review_date" : column.getName();
        ColumnType type = column.getType();
        return new Table.Column(
                name,
                switch (type.getBase()) {
                    case IDENTIFIER -> "BIGINT";
                    case INTEGER -> "INT";
                    case DATE -> "DATE";
                    case DECIMAL ->
                        "DECIMAL(%d,%d)"
                                .formatted(
                                        type.getPrecision().orElseThrow(),
                                        type.getScale().orElseThrow());
                    case CHAR, VARCHAR, TIME -> "STRING";
                });
    }
}
