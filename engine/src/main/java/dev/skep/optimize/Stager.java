package dev.skep.optimize;

import dev.skep.expr.Columns;
import dev.skep.expr.Expr;
import dev.skep.function.FunctionContext;
import dev.skep.optimize.aggregate.TwoSteps;
import dev.skep.plan.Aggregate;
import dev.skep.plan.AggregateStep;
import dev.skep.plan.Distribute;
import dev.skep.plan.Exchange;
import dev.skep.plan.Expand;
import dev.skep.plan.FileScan;
import dev.skep.plan.Filter;
import dev.skep.plan.Generate;
import dev.skep.plan.Join;
import dev.skep.plan.JoinKeys;
import dev.skep.plan.Leaf;
import dev.skep.plan.Limit;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.plan.Shared;
import dev.skep.plan.Sort;
import dev.skep.plan.TopN;
import dev.skep.plan.Transform;
import dev.skep.plan.Unary;
import dev.skep.plan.Union;
import dev.skep.plan.Window;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Cuts a plan into fragments whose tasks share no memory, by putting an {@link Exchange} wherever rows must meet. */
final class Stager {
    /** A plan, and the number of tasks among which its rows are spread. */
    private record Spread(Plan plan, int tasks) {
        Plan gathered() {
            return tasks == 1 ? plan : broadcast(1);
        }

        Plan broadcast(int receivers) {
            return new Exchange(plan, tasks, Exchange.Kind.BROADCAST, List.of(), receivers);
        }
    }

    private final int partitions;
    private final Columns columns;
    private final FunctionContext context;

    Stager(int partitions, Columns columns, FunctionContext context) {
        this.partitions = partitions;
        this.columns = columns;
        this.context = context;
    }

    Plan stage(Plan plan) {
        return spread(plan).broadcast(1);
    }

    private Spread spread(Plan plan) {
        return switch (plan) {
            case FileScan _ -> new Spread(plan, partitions);
            case AggregateStep step ->
                over(
                        step,
                        step.isLast()
                                ? together(
                                        spread(step.input()), step.aggregate().keys())
                                : spread(step.input()));
            case Leaf _, Exchange _ -> new Spread(plan, 1);
            case Shared shared -> new Spread(shared.withInput(stage(shared.input())), 1);
            case Filter _, Project _, Expand _, Generate _ -> {
                Spread input = spread(plan.inputs().getFirst());
                yield new Spread(plan.withInputs(List.of(input.plan)), input.tasks);
            }
            case Aggregate aggregate -> aggregate(aggregate);
            case Window window -> over(window, together(spread(window.input()), window.partitionBy()));
            case Join join -> join(join);
            case TopN top -> cutShort(top, top::withInput);
            case Limit limit -> cutShort(limit, input -> new Limit(input, 0, limit.end()));
            case Sort _, Distribute _, Transform _, Union _ ->
                new Spread(
                        plan.withInputs(plan.inputs().stream()
                                .map(input -> spread(input).gathered())
                                .toList()),
                        1);
        };
    }

    private static Spread over(Unary node, Spread input) {
        return new Spread(node.withInput(input.plan), input.tasks);
    }

    /** The rows, with those of equal keys in one task. */
    private Spread together(Spread rows, List<? extends Expr> keys) {
        return rows.tasks == 1 || keys.isEmpty() ? new Spread(rows.gathered(), 1) : hashed(rows, keys);
    }

    private Spread hashed(Spread rows, List<? extends Expr> keys) {
        return new Spread(
                new Exchange(rows.plan, rows.tasks, Exchange.Kind.HASH, List.copyOf(keys), partitions), partitions);
    }

    private Spread cutShort(Unary node, UnaryOperator<Plan> inEachTask) {
        Spread input = spread(node.input());
        Plan rows = input.tasks == 1 ? input.plan : new Spread(inEachTask.apply(input.plan), input.tasks).gathered();
        return new Spread(node.withInput(rows), 1);
    }

    private Spread aggregate(Aggregate node) {
        Spread input = spread(node.input());
        if (input.tasks == 1 || node.measures().stream().anyMatch(Aggregate.Measure::distinct)) {
            return over(node, together(input, node.keys()));
        }
        TwoSteps steps = new TwoSteps(node, columns, context);
        Spread states = together(new Spread(steps.first(input.plan, node.keys(), Map.of()), input.tasks), node.keys());
        return new Spread(steps.last(states.plan), states.tasks);
    }

    private Spread join(Join node) {
        Spread left = spread(node.left());
        Spread right = spread(node.right());
        JoinKeys keys = JoinKeys.of(node);
        boolean tracksRight = node.kind().keepsRight() || !node.kind().outputsLeft();
        if (!tracksRight
                && (node.strategy() != Join.Strategy.PARTITIONED || keys.pairs().isEmpty())) {
            return new Spread(node.withInputs(List.of(left.plan, right.broadcast(left.tasks))), left.tasks);
        }
        return keys.pairs().isEmpty()
                ? new Spread(node.withInputs(List.of(left.gathered(), right.gathered())), 1)
                : new Spread(
                        node.withInputs(List.of(hashed(left, keys.left()).plan, hashed(right, keys.right()).plan)),
                        partitions);
    }
}
