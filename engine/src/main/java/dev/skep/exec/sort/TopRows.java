package dev.skep.exec.sort;

import dev.skep.exec.Input;
import dev.skep.exec.Pipe;
import dev.skep.exec.Sink;
import dev.skep.exec.Stage;
import dev.skep.expr.Column;
import dev.skep.expr.Columns;
import dev.skep.expr.Exprs;
import dev.skep.format.Formats;
import dev.skep.format.columnar.ColumnarFormat;
import dev.skep.plan.FileScan;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.plan.SortKey;
import dev.skep.plan.TopN;
import dev.skep.type.Layout;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Runs a {@link TopN} in the cheapest way that its input allows. */
public final class TopRows {
    /** Beyond this, keeping the best rows on the way saves too few of them. */
    private static final int MAX_LEADERS = 1 << 20;

    private static final int MAX_SCOUTED_ROWS = 1 << 12;
    private static final long MIN_SCOUTED_BYTES = 4 << 20;

    /** How many numbers take as long to read as a string or a nested value. */
    private static final int STRING_COST = 4;

    private TopRows() {}

    public static void run(Input input, TopN node, Pipe out) {
        if (node.count() > MAX_LEADERS) {
            Sorting.global(input, node.output(), node.keys(), node.count(), out);
            return;
        }
        Leaders leaders = new Leaders(node.output(), node.keys(), node.count(), out.execution());
        input.drainInto(out.breaker(paysToScout(node) ? leaders.following(scout(input, node, out)) : leaders.sink()));
        leaders.run(out);
    }

    /** Finds the first rows by their keys alone. */
    private static Leaders scout(Input input, TopN node, Pipe out) {
        List<Column> keys = SortKey.columns(node.keys());
        Leaders scout = new Leaders(keys, node.keys(), node.count(), out.execution());
        int[] positions = Columns.positions(keys, node.output());
        Sink sink = scout.sink();
        input.drainInto(out.breaker(() -> Stage.projecting(positions, sink.operator())));
        return scout;
    }

    /** Whether the input gives the same morsels twice, and its other columns cost more than reading the keys again. */
    private static boolean paysToScout(TopN node) {
        Set<Column> eager = new HashSet<>(SortKey.columns(node.keys()));
        Plan source = node.input();
        if (source instanceof Project project) {
            if (!project.expressions().stream().allMatch(Exprs::isPure)) {
                return false;
            }
            project.assignments().forEach((column, value) -> {
                if (eager.remove(column) || !(value instanceof Column)) {
                    eager.addAll(Exprs.columns(value));
                }
            });
            source = project.input();
        }
        if (node.count() > MAX_SCOUTED_ROWS
                || !(source instanceof FileScan scan)
                || scan.fileBytes() < MIN_SCOUTED_BYTES
                || !Exprs.isPure(scan.filter())) {
            return false;
        }
        eager.addAll(Exprs.columns(scan.filter()));
        int saved = 0;
        for (Column column : scan.output()) {
            int cost =
                    column.type().layout() == Layout.LONG || column.type().layout() == Layout.DOUBLE ? 1 : STRING_COST;
            saved += eager.contains(column) ? -2 * cost : cost;
        }
        return saved > 0
                && scan.parts().stream()
                        .allMatch(part -> Formats.of(part.schema().format()) instanceof ColumnarFormat);
    }
}
