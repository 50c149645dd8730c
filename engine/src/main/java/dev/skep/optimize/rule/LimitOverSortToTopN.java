package dev.skep.optimize.rule;

import dev.skep.plan.Limit;
import dev.skep.plan.Plan;
import dev.skep.plan.Sort;
import dev.skep.plan.TopN;

/** A sort whose output is cut short needs to keep only its first rows. */
public final class LimitOverSortToTopN implements Rule {
    @Override
    public Plan apply(Plan plan) {
        if (plan instanceof Limit limit
                && limit.input() instanceof Sort(var input, var keys)
                && limit.end() <= Integer.MAX_VALUE) {
            Plan top = new TopN(input, keys, (int) limit.end());
            return limit.offset() == 0 ? top : limit.withInput(top);
        }
        return plan;
    }
}
