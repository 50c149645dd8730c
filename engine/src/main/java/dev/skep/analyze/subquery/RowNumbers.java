package dev.skep.analyze.subquery;

import dev.skep.analyze.scope.Analysis;
import dev.skep.expr.Column;
import dev.skep.function.Signature;
import dev.skep.function.window.WindowFunctions;
import dev.skep.plan.Plan;
import dev.skep.plan.SortKey;
import dev.skep.plan.Window;
import java.util.List;

/** Numbers rows, for the constructs that are rewritten in terms of {@code row_number()}. */
public final class RowNumbers {
    private RowNumbers() {}

    /** The input with a last column that counts each partition's rows from 1. */
    public static Plan append(Plan input, List<Column> partitionBy, List<SortKey> order, Analysis analysis) {
        Signature function = WindowFunctions.resolve("row_number", List.of(), analysis.context());

        var measure = new Window.Measure(
                analysis.column("row_number", function.result()),
                function,
                List.of(),
                false,
                false,
                Window.Frame.WHOLE);
        return new Window(input, partitionBy, order, List.of(measure));
    }
}
