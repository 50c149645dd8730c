package dev.skep.optimize.scan;

import dev.skep.expr.Column;
import dev.skep.expr.Domains;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Selector;
import dev.skep.filter.Domain;
import dev.skep.function.FunctionContext;
import dev.skep.optimize.rule.Inference;
import dev.skep.plan.ScanColumn;
import dev.skep.plan.TableScan;
import dev.skep.vector.Batch;
import dev.skep.vector.Boxing;
import dev.skep.vector.Rows;
import dev.skep.vector.Vector;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Splits a scan's predicate into what partition values decide and what is left for the rows. */
final class PartitionPruning {
    private final FunctionContext context;
    private final List<ScanColumn> keys = new ArrayList<>();
    private final List<Expr> onKeys = new ArrayList<>();
    private final List<Expr> onRows = new ArrayList<>();

    PartitionPruning(TableScan scan, Expr predicate, FunctionContext context) {
        this.context = context;
        for (ScanColumn column : scan.columns()) {
            if (column.origin() == ScanColumn.Origin.PARTITION) {
                keys.add(column);
            }
        }
        Set<Column> keyColumns = Set.copyOf(ScanColumn.columns(keys));
        for (Expr conjunct : Exprs.conjuncts(predicate)) {
            onKeys.add(Inference.restrictedTo(conjunct, keyColumns));
            if (!keyColumns.containsAll(Exprs.columns(conjunct))) {
                onRows.add(conjunct);
            }
        }
    }

    /** By position among the partition columns. */
    Map<Integer, Domain> domains() {
        Map<Column, Domain> byColumn = Domains.of(Exprs.and(onKeys));
        Map<Integer, Domain> domains = new HashMap<>();
        for (ScanColumn key : keys) {
            Domain domain = byColumn.get(key.column());
            if (domain != null) {
                domains.put(key.index(), domain);
            }
        }
        return domains;
    }

    /** The places of the partitions, given by their values, that can hold rows that pass. */
    int[] matching(List<List<@Nullable Object>> partitions) {
        Expr test = Exprs.and(onKeys);
        if (Exprs.isTrue(test)) {
            return Rows.range(0, partitions.size());
        }
        Vector[] columns = new Vector[keys.size()];
        for (int i = 0; i < columns.length; i++) {
            List<@Nullable Object> values = new ArrayList<>();
            for (List<@Nullable Object> partition : partitions) {
                values.add(partition.get(keys.get(i).index()));
            }
            columns[i] = Boxing.vector(keys.get(i).column().type(), values);
        }
        return Selector.of(test, ScanColumn.columns(keys), context).rows(Batch.of(partitions.size(), columns));
    }

    Expr rest() {
        return Exprs.and(onRows);
    }
}
