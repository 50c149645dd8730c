package dev.skep.analyze.scope;

import dev.skep.plan.Plan;
import org.jspecify.annotations.Nullable;

/** Rows, and the names by which a clause can read them. */
public record Source(Plan plan, Scope scope) {
    /** A plan whose columns go by their own names, under the alias if there is one. */
    public static Source of(@Nullable String alias, Plan plan) {
        return new Source(plan, Scope.of(alias, plan.output()));
    }
}
