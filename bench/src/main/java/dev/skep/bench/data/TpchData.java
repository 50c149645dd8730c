package dev.skep.bench.data;

import io.trino.tpch.TpchColumn;
import io.trino.tpch.TpchEntity;
import io.trino.tpch.TpchTable;
import java.nio.file.Path;
import java.util.stream.StreamSupport;

/** The TPC-H tables, with the rows that dbgen writes. */
public final class TpchData {
    private TpchData() {}

    public static Dataset at(Path root, double scale) {
        return Dataset.of(
                root,
                "tpch",
                scale,
                TpchTable.getTables().stream().map(table -> table(table, scale)).toList());
    }

    private static <E extends TpchEntity> Table table(TpchTable<E> table, double scale) {
        return new Table(
                table.getTableName(),
                table.getColumns().stream().map(TpchData::column).toList(),
                () -> StreamSupport.stream(table.createGenerator(scale, 1, 1).spliterator(), false)
                        .map(TpchEntity::toLine)
                        .map(line -> line.substring(0, line.length() - 1))); // dbgen ends a line with a delimiter.
    }

    private static Table.Column column(TpchColumn<?> column) {
        return new Table.Column(
                column.getColumnName(),
                switch (column.getType().getBase()) {
                    case IDENTIFIER -> "BIGINT";
                    case INTEGER -> "INT";
                    case DATE -> "DATE";
                    case DOUBLE -> "DECIMAL(15,2)";
                    case VARCHAR -> "STRING";
                });
    }
}
