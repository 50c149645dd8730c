package dev.skep.plan;

import dev.skep.expr.Column;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** A column that a scan produces, and where it comes from. */
public record ScanColumn(Column column, Origin origin, int index) implements Serializable {
    /** Only the first two use the index. */
    public enum Origin {
        /** The table's column at the index. */
        DATA,
        /** The table's partition column at the index. */
        PARTITION,
        /** The file's URI, as {@code INPUT__FILE__NAME} gives it. */
        FILE_NAME,
        /** The byte at which the row starts in its file, as {@code BLOCK__OFFSET__INSIDE__FILE} gives it. */
        OFFSET,
        /** A BIGINT that differs for each row of one scan. */
        ROW_ID
    }

    public static List<Column> columns(List<ScanColumn> scanned) {
        List<Column> columns = new ArrayList<>(scanned.size());
        for (ScanColumn column : scanned) {
            columns.add(column.column());
        }
        return columns;
    }
}
