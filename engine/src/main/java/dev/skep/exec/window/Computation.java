package dev.skep.exec.window;

import dev.skep.exec.Execution;
import dev.skep.expr.Exprs;
import dev.skep.function.Argument;
import dev.skep.function.aggregate.Aggregates;
import dev.skep.plan.SortKey;
import dev.skep.plan.Window;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import java.util.List;

/** One window function, ready to be computed. */
interface Computation {
    /** The function's value for each row. */
    FlatVector compute(Partitions rows, FlatVector[] arguments);

    static Computation of(Window.Measure measure, List<SortKey> order, Execution execution) {
        List<Argument> arguments = Exprs.arguments(measure.arguments());
        return switch (measure.function().name()) {
            case "row_number" -> (rows, _) -> Ranking.rowNumber(rows);
            case "rank" -> (rows, _) -> Ranking.rank(rows);
            case "dense_rank" -> (rows, _) -> Ranking.denseRank(rows);
            case "percent_rank" -> (rows, _) -> Ranking.percentRank(rows);
            case "cume_dist" -> (rows, _) -> Ranking.cumulativeDistribution(rows);
            case "ntile" -> (rows, values) -> Ranking.tile(rows, (LongVector) values[0]);
            case "matchpath" -> new PathMatch();
            case "lead" -> new LeadOrLag(1);
            case "lag" -> new LeadOrLag(-1);
            case "first_value", "last_value" ->
                new FirstOrLastValue(
                        new Framing(measure.frame(), order),
                        measure.function().name().equals("last_value"),
                        measure.ignoreNulls()
                                || (arguments.size() > 1
                                        && Boolean.TRUE.equals(arguments.get(1).value())));
            default ->
                new FrameAggregate(
                        new Framing(measure.frame(), order),
                        Aggregates.factory(measure.function(), arguments, execution.functions()),
                        measure.distinct() ? measure.function().parameters() : List.of(),
                        execution::checkRunning);
        };
    }
}
