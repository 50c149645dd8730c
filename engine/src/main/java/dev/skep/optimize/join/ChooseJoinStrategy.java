package dev.skep.optimize.join;

import dev.skep.config.EngineSettings;
import dev.skep.config.Settings;
import dev.skep.optimize.estimate.Estimates;
import dev.skep.optimize.rule.Rule;
import dev.skep.plan.Join;
import dev.skep.plan.JoinKeys;
import dev.skep.plan.Plan;

/** A join shares one table of its right side, unless Hive's settings ask for partitions. */
public final class ChooseJoinStrategy implements Rule {
    private final Estimates estimates;
    private final Settings settings;

    public ChooseJoinStrategy(Estimates estimates, Settings settings) {
        this.estimates = estimates;
        this.settings = settings;
    }

    @Override
    public Plan apply(Plan plan) {
        if (!(plan instanceof Join join) || join.strategy() != Join.Strategy.ANY) {
            return plan;
        }
        boolean shared = JoinKeys.of(join).pairs().isEmpty()
                || (settings.get(EngineSettings.MAP_JOIN)
                        && settings.get(EngineSettings.MAP_JOIN_BY_SIZE)
                        && (!settings.isSet(EngineSettings.MAP_JOIN_BYTES)
                                || estimates.bytes(join.right()) <= settings.get(EngineSettings.MAP_JOIN_BYTES)));
        return new Join(
                join.kind(),
                join.left(),
                join.right(),
                join.condition(),
                join.mark(),
                shared ? Join.Strategy.SHARED : Join.Strategy.PARTITIONED);
    }
}
