package dev.skep.optimize.join;

import dev.skep.optimize.estimate.Estimates;
import dev.skep.optimize.rule.Rule;
import dev.skep.plan.Join;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;

/** An outer or semi join keeps its smaller side in memory. */
public final class ChooseJoinSides implements Rule {
    /** Exchanging the sides gives up the left rows' order, so it takes a clear gain. */
    private static final double GAIN = 1.5;

    private static final double MIN_ROWS = 10_000;

    private final Estimates estimates;

    public ChooseJoinSides(Estimates estimates) {
        this.estimates = estimates;
    }

    @Override
    public Plan apply(Plan plan) {
        if (!(plan instanceof Join join)) {
            return plan;
        }
        Join.Kind mirrored = switch (join.kind()) {
            case INNER, FULL -> join.kind();
            case LEFT -> Join.Kind.RIGHT;
            case RIGHT -> Join.Kind.LEFT;
            case SEMI -> Join.Kind.RIGHT_SEMI;
            case ANTI -> Join.Kind.RIGHT_ANTI;
            case RIGHT_SEMI, RIGHT_ANTI, MARK, SINGLE -> null;
        };
        if (mirrored == null
                || estimates.rows(join.right()) <= Math.max(MIN_ROWS, GAIN * estimates.rows(join.left()))) {
            return plan;
        }
        return Project.keep(join.with(mirrored, join.right(), join.left(), join.condition()), join.output());
    }
}
