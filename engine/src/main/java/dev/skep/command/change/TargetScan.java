package dev.skep.command.change;

import dev.skep.analyze.scope.Source;
import dev.skep.catalog.Table;
import dev.skep.command.CommandContext;
import dev.skep.command.write.Target;
import dev.skep.error.SkepException;
import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.optimize.rule.Inference;
import dev.skep.plan.Filter;
import dev.skep.plan.Plan;
import dev.skep.plan.ScanColumn;
import dev.skep.plan.TableScan;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Relation;
import dev.skep.syntax.tree.TableName;
import dev.skep.type.Primitive;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One reading of the table that is being changed.
 *
 * @param row the table's columns, and then its partition columns
 * @param file the file of a row; never NULL
 * @param id differs for each row
 */
record TargetScan(Source source, List<Column> row, List<Column> partitionKey, Column file, Column id) {
    /** Finds a table that Skep owns. {@code action} goes in the error, as in "delete from". */
    static Table owned(TableName name, String action, CommandContext context) {
        Table table = Target.writable(name, action, context);
        if (!table.ownsData()) {
            throw SkepException.invalid(
                    name.position(),
                    "cannot " + action + " " + table.qualifiedName() + ", as it is EXTERNAL. Use INSERT OVERWRITE");
        }
        return table;
    }

    static TargetScan of(TableName name, @Nullable Identifier alias, CommandContext context) {
        Source named = context.analyzer().from(new Relation.Table(name, Map.of(), null, alias));
        TableScan scan = (TableScan) named.plan();
        List<Column> row = scan.output().subList(0, scan.table().allColumns().size());
        Column file = context.columns().create("_file", Primitive.STRING);
        Column id = context.columns().create("_row", Primitive.BIGINT);
        List<ScanColumn> columns = new ArrayList<>(scan.columns());
        columns.add(new ScanColumn(file, ScanColumn.Origin.FILE_NAME, 0));
        columns.add(new ScanColumn(id, ScanColumn.Origin.ROW_ID, 0));
        return new TargetScan(
                new Source(new TableScan(scan.table(), scan.alias(), columns, scan.sample()), named.scope()),
                row,
                row.subList(scan.table().columns().size(), row.size()),
                file,
                id);
    }

    /**
     * Drops those of this scan's rows whose partition the condition rules out, which spares listing it. What a condition
     * demands of partition columns holds for all rows of a file that its search finds. If the search is not repeatable,
     * though, every listed file is retired, so no row may be dropped.
     */
    Plan inSearchedPartitions(Plan rows, Expr condition, Search search) {
        return search.repeatable()
                ? Filter.of(rows, List.of(Inference.restrictedTo(condition, Set.copyOf(partitionKey))))
                : rows;
    }
}
