package dev.skep.plan;

import dev.skep.catalog.Table;
import dev.skep.expr.Column;
import java.util.List;

/** A table as a query names it. TABLESAMPLE(n ROWS) is a {@link Limit} above it. */
public record TableScan(Table table, String alias, List<ScanColumn> columns, Sample sample) implements Leaf {
    @Override
    public List<Column> output() {
        return ScanColumn.columns(columns);
    }
}
