package dev.skep.optimize;

import static java.util.Objects.requireNonNull;

import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Literal;
import dev.skep.optimize.rule.Rule;
import dev.skep.plan.Filter;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.plan.Shared;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Optimizes each shared input once, as a plan of its own; every other pass treats a {@link Shared} as a leaf. An input
 * is cut down to the rows and columns that some use wants, and one that is used only once is put in that use's place.
 */
final class SharedInputs {
    /** By id, inner ones first. */
    private final Map<Integer, Plan> definitions = new LinkedHashMap<>();

    private final Map<Integer, Integer> useCounts = new HashMap<>();
    private final Map<Integer, Set<Column>> wantedColumns = new HashMap<>();
    private final Map<Integer, List<Expr>> wantedRows = new HashMap<>();

    private SharedInputs() {}

    /** Runs {@code rewrite} on users before their inputs, and {@code choose} on inputs before their users. */
    static List<Plan> optimize(List<Plan> roots, UnaryOperator<Plan> rewrite, UnaryOperator<Plan> choose) {
        SharedInputs shared = new SharedInputs();
        for (Plan root : roots) {
            shared.count(root);
        }
        List<Plan> plans = new ArrayList<>();
        for (Plan root : roots) {
            plans.add(shared.noteUses(rewrite.apply(shared.inlineSingleUses(root))));
        }
        shared.definitions.keySet().removeIf(id -> shared.useCounts.getOrDefault(id, 0) == 1);
        for (int id : List.copyOf(shared.definitions.keySet()).reversed()) {
            Plan input = shared.narrowed(id, shared.inlineSingleUses(requireNonNull(shared.definitions.get(id))));
            shared.definitions.put(id, shared.noteUses(rewrite.apply(input)));
        }
        shared.definitions.replaceAll((_, input) -> choose.apply(shared.link(input)));
        plans.replaceAll(plan -> choose.apply(shared.link(plan)));
        return plans;
    }

    private void count(Plan plan) {
        if (!(plan instanceof Shared use)) {
            plan.inputs().forEach(this::count);
        } else if (useCounts.merge(use.id(), 1, Integer::sum) == 1) {
            count(use.input());
            definitions.put(use.id(), use.input());
        }
    }

    private Plan inlineSingleUses(Plan plan) {
        return useCounts.isEmpty()
                ? plan
                : Rule.rewrite(
                        plan,
                        node -> node instanceof Shared use && useCounts.getOrDefault(use.id(), 0) == 1
                                ? new Project(use.input(), use.output(), List.copyOf(use.sources()))
                                : node);
    }

    private Plan noteUses(Plan plan) {
        if (plan instanceof Filter(Shared use, var predicate) && Exprs.isDeterministic(predicate)) {
            note(use, Exprs.substitute(predicate, Exprs.pairs(use.output(), use.sources())));
        } else if (plan instanceof Shared use) {
            note(use, Literal.TRUE);
        } else {
            plan.inputs().forEach(this::noteUses);
        }
        return plan;
    }

    private void note(Shared use, Expr rows) {
        wantedColumns.computeIfAbsent(use.id(), _ -> new LinkedHashSet<>()).addAll(use.sources());
        wantedRows.computeIfAbsent(use.id(), _ -> new ArrayList<>()).add(rows);
    }

    private Plan narrowed(int id, Plan input) {
        List<Expr> rows = wantedRows.getOrDefault(id, List.of());
        Plan filtered = rows.contains(Literal.TRUE) ? input : new Filter(input, Exprs.or(rows));
        return Project.keep(filtered, List.copyOf(wantedColumns.getOrDefault(id, Set.of())));
    }

    @SuppressWarnings("ReferenceEquality") // Comparing by content would walk whole plans.
    private Plan link(Plan plan) {
        return definitions.isEmpty()
                ? plan
                : Rule.rewrite(
                        plan,
                        node -> node instanceof Shared use && use.input() != definitions.get(use.id())
                                ? use.withInput(requireNonNull(definitions.get(use.id())))
                                : node);
    }
}
