package dev.skep.command.change;

import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.plan.Aggregate;
import dev.skep.plan.AggregateStep;
import dev.skep.plan.Distribute;
import dev.skep.plan.Expand;
import dev.skep.plan.FileScan;
import dev.skep.plan.Filter;
import dev.skep.plan.Generate;
import dev.skep.plan.Join;
import dev.skep.plan.Limit;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.plan.Shared;
import dev.skep.plan.Sort;
import dev.skep.plan.TableScan;
import dev.skep.plan.TopN;
import dev.skep.plan.Transform;
import dev.skep.plan.Union;
import dev.skep.plan.Values;
import dev.skep.plan.Window;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whether a plan gives the same rows when it is bound and run a second time. */
final class Repeatability {
    private Repeatability() {}

    static boolean holds(Plan plan) {
        return holds(plan, null);
    }

    /** The same, if both runs read the very rows of {@code kept}. */
    @SuppressWarnings("ReferenceEquality") // Comparing by content would walk whole plans.
    static boolean holds(Plan plan, @Nullable Plan kept) {
        return plan == kept || (isRepeatable(plan) && plan.inputs().stream().allMatch(input -> holds(input, kept)));
    }

    private static boolean isRepeatable(Plan node) {
        return switch (node) {
            // A window may see rows that tie in another order.
            case Transform _, Limit _, TopN _, Window _ -> false;
            case TableScan _, Union _, Sort _, Distribute _, Shared _ -> true;
            case FileScan scan -> Exprs.isDeterministic(scan.filter());
            case Filter filter -> Exprs.isDeterministic(filter.predicate());
            case Project project -> areDeterministic(project.expressions());
            case Generate generate -> areDeterministic(generate.arguments());
            case Values values -> values.rows().stream().allMatch(Repeatability::areDeterministic);
            case Expand expand -> expand.projections().stream().allMatch(Repeatability::areDeterministic);
            case Join join ->
                Exprs.isDeterministic(join.condition())
                        && (join.mark() == null
                                || Exprs.isDeterministic(join.mark().test()));
            // The elements of a collected list come in any order.
            case Aggregate aggregate ->
                aggregate.measures().stream()
                        .allMatch(measure -> !measure.column().type().isNested()
                                && areDeterministic(measure.arguments())
                                && Exprs.isDeterministic(measure.filter()));
            case AggregateStep step -> isRepeatable(step.aggregate());
        };
    }

    private static boolean areDeterministic(List<Expr> expressions) {
        return expressions.stream().allMatch(Exprs::isDeterministic);
    }
}
