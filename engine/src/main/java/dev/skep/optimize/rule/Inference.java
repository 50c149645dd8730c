package dev.skep.optimize.rule;

import dev.skep.expr.And;
import dev.skep.expr.Column;
import dev.skep.expr.Comparison;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.In;
import dev.skep.expr.Literal;
import dev.skep.expr.Or;
import dev.skep.plan.Filter;
import dev.skep.plan.Join;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Predicates that follow from others. */
public final class Inference {
    private Inference() {}

    /** Adds conjuncts that hold for all of a plan's rows. */
    static void collectFacts(Plan plan, List<Expr> facts) {
        if (plan instanceof Filter(var input, var predicate)) {
            facts.addAll(Exprs.conjuncts(predicate));
            collectFacts(input, facts);
        } else if (plan instanceof Join join && join.kind() == Join.Kind.INNER) {
            facts.addAll(Exprs.conjuncts(join.condition()));
            join.inputs().forEach(side -> collectFacts(side, facts));
        } else if (plan instanceof Project project) {
            List<Expr> below = new ArrayList<>();
            collectFacts(project.input(), below);
            Map<Column, Expr> renamed = new HashMap<>();
            project.assignments().forEach((column, source) -> {
                if (source instanceof Column original) {
                    renamed.put(original, column);
                }
            });
            below.stream()
                    .filter(fact -> renamed.keySet().containsAll(Exprs.columns(fact)))
                    .forEach(fact -> facts.add(Exprs.substitute(fact, renamed)));
        }
    }

    /** The comparisons with constants among the facts, restated for each other column that equals theirs. */
    static Set<Expr> throughEqualities(List<Expr> facts) {
        EqualColumns equal = new EqualColumns();
        facts.forEach(equal::add);
        Set<Expr> implied = new LinkedHashSet<>();
        for (Expr fact : facts) {
            Comparison comparison = Comparison.of(fact);
            Expr operand = comparison != null ? comparison.operand() : fact instanceof In in ? in.value() : null;
            if (operand instanceof Column column) {
                for (Column other : equal.to(column)) {
                    implied.add(Exprs.substitute(fact, Map.of(column, other)));
                }
            }
        }
        facts.forEach(implied::remove);
        return implied;
    }

    /** What a predicate demands of one side alone; TRUE if nothing. */
    public static Expr restrictedTo(Expr predicate, Set<Column> side) {
        if (predicate instanceof And(var terms)) {
            return Exprs.and(
                    terms.stream().map(term -> restrictedTo(term, side)).toList());
        }
        if (predicate instanceof Or(var terms)) {
            List<Expr> restricted = terms.stream()
                    .map(term -> restrictedTo(term, side))
                    .distinct()
                    .toList();
            return restricted.contains(Literal.TRUE) ? Literal.TRUE : Exprs.or(restricted);
        }
        return side.containsAll(Exprs.columns(predicate)) ? predicate : Literal.TRUE;
    }
}
