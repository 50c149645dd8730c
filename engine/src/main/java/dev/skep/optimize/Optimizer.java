package dev.skep.optimize;

import dev.skep.catalog.Catalog;
import dev.skep.catalog.Listing;
import dev.skep.catalog.Table;
import dev.skep.config.ClusterSettings;
import dev.skep.config.EngineSettings;
import dev.skep.expr.Columns;
import dev.skep.function.FunctionContext;
import dev.skep.optimize.aggregate.CaseToFilter;
import dev.skep.optimize.aggregate.GroupBeforeExpand;
import dev.skep.optimize.aggregate.GroupBeforeJoin;
import dev.skep.optimize.estimate.Estimates;
import dev.skep.optimize.join.ChooseJoinSides;
import dev.skep.optimize.join.ChooseJoinStrategy;
import dev.skep.optimize.join.OrderJoins;
import dev.skep.optimize.rule.AnswerFromStatistics;
import dev.skep.optimize.rule.LimitOverSortToTopN;
import dev.skep.optimize.rule.LimitRanks;
import dev.skep.optimize.rule.MergeProjects;
import dev.skep.optimize.rule.OrderConjuncts;
import dev.skep.optimize.rule.PruneColumns;
import dev.skep.optimize.rule.PushDownLimit;
import dev.skep.optimize.rule.PushDownPredicates;
import dev.skep.optimize.rule.RemoveEmpty;
import dev.skep.optimize.rule.Rule;
import dev.skep.optimize.rule.ScalarToCrossJoin;
import dev.skep.optimize.rule.SimplifyExpressions;
import dev.skep.optimize.rule.SingleStreamToSort;
import dev.skep.optimize.scan.JoinByBucket;
import dev.skep.optimize.scan.ScanPlanner;
import dev.skep.optimize.scan.SkipFiles;
import dev.skep.plan.Plan;
import dev.skep.plan.Shared;
import dev.skep.plan.Transform;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The order of the passes that turn the analyzer's plans of one statement into those that run. */
public final class Optimizer {
    private final FunctionContext context;
    private final ScanPlanner scans;
    private final Estimates estimates;
    private final Columns columns;

    public Optimizer(Catalog catalog, FunctionContext context, Columns columns) {
        this.context = context;
        this.columns = columns;
        scans = new ScanPlanner(catalog, context);
        estimates = new Estimates(scans);
    }

    public Estimates estimates() {
        return estimates;
    }

    /** See {@link ScanPlanner#listed}. */
    public @Nullable List<Listing> listed(Table table) {
        return scans.listed(table);
    }

    public Plan optimize(Plan plan) {
        return optimize(List.of(plan)).getFirst();
    }

    /** Optimizes plans that may share inputs. Each keeps its output columns, and all see the warehouse at one moment. */
    public List<Plan> optimize(List<Plan> plans) {
        try {
            return context.settings().get(EngineSettings.OPTIMIZER)
                    ? SharedInputs.optimize(
                            plans.stream()
                                    .map(plan -> CommonSubplans.share(plan, columns))
                                    .toList(),
                            this::rewrite,
                            this::choose)
                    : SharedInputs.optimize(plans, plan -> plan, plan -> Rule.rewrite(plan, scans::listAll));
        } finally {
            scans.release();
        }
    }

    /** What is always better, whatever the data. */
    private Plan rewrite(Plan plan) {
        Rule simplify = new SimplifyExpressions(context);
        Rule streams = new SingleStreamToSort(ClusterSettings.isStaged(context.settings()) && runsScript(plan));
        Plan rewritten = Rule.rewrite(plan, simplify, streams, new ScalarToCrossJoin());
        rewritten = Rule.rewrite(PushDownPredicates.into(rewritten), simplify, new MergeProjects(), new RemoveEmpty());
        return PruneColumns.of(rewritten);
    }

    private static boolean runsScript(Plan plan) {
        return plan instanceof Transform
                || (!(plan instanceof Shared) && plan.inputs().stream().anyMatch(Optimizer::runsScript));
    }

    /** What depends on the files and their statistics. */
    private Plan choose(Plan plan) {
        Plan chosen = Rule.rewrite(scans.listPruned(plan), new MergeProjects(), new RemoveEmpty());
        if (context.settings().get(EngineSettings.COST_BASED)) {
            chosen = new OrderJoins(estimates).reorder(chosen);
        }
        chosen = Rule.rewrite(
                chosen, new ChooseJoinSides(estimates), new ChooseJoinStrategy(estimates, context.settings()));
        chosen = Rule.rewrite(
                PruneColumns.of(chosen),
                new MergeProjects(),
                new PushDownLimit(),
                new LimitOverSortToTopN(),
                new LimitRanks(),
                new OrderConjuncts(),
                new JoinByBucket(scans));
        if (context.settings().get(EngineSettings.COST_BASED)) {
            chosen = Rule.rewrite(
                    chosen,
                    new GroupBeforeExpand(estimates, columns, context),
                    new GroupBeforeJoin(estimates, columns, context));
        }
        chosen = Rule.rewrite(chosen, new CaseToFilter());
        return context.settings().get(EngineSettings.ANSWER_FROM_STATISTICS)
                ? Rule.rewrite(chosen, new SkipFiles(scans), new AnswerFromStatistics(scans, columns))
                : Rule.rewrite(chosen, new SkipFiles(scans));
    }
}
