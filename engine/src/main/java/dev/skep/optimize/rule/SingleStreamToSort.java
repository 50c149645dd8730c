package dev.skep.optimize.rule;

import dev.skep.plan.Distribute;
import dev.skep.plan.Plan;
import dev.skep.plan.Sort;

/** Rows that are dealt to one stream are only sorted, if that. */
public final class SingleStreamToSort implements Rule {
    @Override
    public Plan apply(Plan plan) {
        if (plan instanceof Distribute(var input, var _, var order, var outputs) && outputs <= 1) {
            return order.isEmpty() ? input : new Sort(input, order);
        }
        return plan;
    }
}
