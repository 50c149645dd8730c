package dev.skep.optimize.rule;

import dev.skep.plan.Plan;
import dev.skep.plan.Shared;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** A rewrite of one node. */
@SuppressWarnings("ReferenceEquality") // A rewrite that changes nothing gives back the same object.
public interface Rule {
    /** A node with the same rows and output columns, or the very same node if the rule does not apply. */
    Plan apply(Plan plan);

    /** Applies rules to every node, inputs first, until none applies. A shared input is not entered. */
    static Plan rewrite(Plan plan, Rule... rules) {
        return rewrite(plan, rules, Collections.newSetFromMap(new IdentityHashMap<>()));
    }

    private static Plan rewrite(Plan plan, Rule[] rules, Set<Plan> settled) {
        if (settled.contains(plan)) {
            return plan;
        }
        Plan current = mapInputs(plan, input -> rewrite(input, rules, settled));
        for (Rule rule : rules) {
            Plan rewritten = rule.apply(current);
            if (rewritten != current) {
                return rewrite(rewritten, rules, settled);
            }
        }
        settled.add(current);
        return current;
    }

    /** The node over its rewritten inputs; the same object if none changed. */
    static Plan mapInputs(Plan plan, UnaryOperator<Plan> rewrite) {
        if (plan instanceof Shared) {
            return plan;
        }
        List<Plan> inputs = new ArrayList<>();
        boolean changed = false;
        for (Plan input : plan.inputs()) {
            inputs.add(rewrite.apply(input));
            changed |= inputs.getLast() != input;
        }
        return changed ? plan.withInputs(inputs) : plan;
    }
}
