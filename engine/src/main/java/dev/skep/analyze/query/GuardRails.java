package dev.skep.analyze.query;

import dev.skep.analyze.scope.Analysis;
import dev.skep.config.LanguageSettings;
import dev.skep.config.Setting;
import dev.skep.error.SkepException;
import dev.skep.expr.Call;
import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.plan.Aggregate;
import dev.skep.plan.Filter;
import dev.skep.plan.Join;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.plan.ScanColumn;
import dev.skep.plan.Shared;
import dev.skep.plan.Sort;
import dev.skep.plan.TableScan;
import dev.skep.plan.Union;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Hive's strict checks on the shape of a query. None applies unless a script turns it on. */
public final class GuardRails {
    private final Analysis analysis;

    /** The columns that some condition above the node being visited depends on. */
    private final Set<Column> tested = new HashSet<>();

    /** For each equality above that node, the columns that it reads. */
    private final List<Set<Column>> equalities = new ArrayList<>();

    private GuardRails(Analysis analysis) {
        this.analysis = analysis;
    }

    public static void check(Plan plan, Analysis analysis) {
        var rails = new GuardRails(analysis);
        if (rails.isOn(LanguageSettings.STRICT_ORDER_BY)
                || rails.isOn(LanguageSettings.STRICT_PARTITION_FILTER)
                || rails.isOn(LanguageSettings.STRICT_CARTESIAN_PRODUCT)) {
            Plan top = plan instanceof Project project ? project.input() : plan;
            rails.refuseIf(top instanceof Sort, LanguageSettings.STRICT_ORDER_BY, "ORDER BY has no LIMIT");
            rails.visit(plan);
        }
    }

    private void visit(Plan plan) {
        switch (plan) {
            case Filter filter -> test(filter.predicate());
            case Join join -> {
                test(join.condition());
                boolean linked = equalities.stream()
                        .anyMatch(read -> !Collections.disjoint(
                                        read, join.left().output())
                                && !Collections.disjoint(read, join.right().output()));
                boolean oneRow = join.right() instanceof Aggregate aggregate
                        && aggregate.keys().isEmpty();
                refuseIf(
                        join.kind() == Join.Kind.INNER && !linked && !oneRow,
                        LanguageSettings.STRICT_CARTESIAN_PRODUCT,
                        "a join has no equality between its sides");
            }
            case Project project -> passDown(project.output(), project.expressions());
            case Shared shared -> passDown(shared.output(), shared.sources());
            case Union union -> union.inputs().forEach(input -> passDown(union.output(), input.output()));
            case TableScan scan ->
                refuseIf(
                        scan.table().isPartitioned()
                                && scan.columns().stream()
                                        .noneMatch(each -> each.origin() == ScanColumn.Origin.PARTITION
                                                && tested.contains(each.column())),
                        LanguageSettings.STRICT_PARTITION_FILTER,
                        "no condition chooses partitions of '" + scan.table().name() + "'");
            default -> {}
        }
        plan.inputs().forEach(this::visit);
    }

    private void test(Expr predicate) {
        Exprs.collect(predicate, tested);
        for (Expr term : Exprs.conjuncts(predicate)) {
            if (term instanceof Call call
                    && (call.name().equals("=") || call.name().equals("<=>"))) {
                equalities.add(Exprs.columns(term));
            }
        }
    }

    private void passDown(List<Column> output, List<? extends Expr> sources) {
        for (int i = 0; i < output.size(); i++) {
            if (tested.contains(output.get(i))) {
                Exprs.collect(sources.get(i), tested);
            }
        }
    }

    private boolean isOn(Setting<Boolean> check) {
        return LanguageSettings.enforcing(check, analysis.context().settings()) != null;
    }

    private void refuseIf(boolean broken, Setting<Boolean> check, String what) {
        refuseIf(broken, check, what, analysis);
    }

    static void refuseIf(boolean broken, Setting<Boolean> check, String what, Analysis analysis) {
        String setting =
                broken ? LanguageSettings.enforcing(check, analysis.context().settings()) : null;
        if (setting != null) {
            throw SkepException.invalid(what + ", which " + setting + " forbids");
        }
    }
}
