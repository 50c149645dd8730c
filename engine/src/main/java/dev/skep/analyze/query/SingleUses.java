package dev.skep.analyze.query;

import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.plan.Shared;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Replaces each {@link Shared} that turned out to be read only once with its input. */
public final class SingleUses {
    private final Map<Integer, Integer> uses = new HashMap<>();
    private final Map<Integer, Plan> inputs = new HashMap<>();

    private SingleUses() {}

    public static List<Plan> inline(List<Plan> plans) {
        var pass = new SingleUses();
        plans.forEach(pass::count);
        return pass.uses.containsValue(1) ? plans.stream().map(pass::rewrite).toList() : plans;
    }

    private void count(Plan plan) {
        if (!(plan instanceof Shared shared) || uses.merge(shared.id(), 1, Integer::sum) == 1) {
            plan.inputs().forEach(this::count);
        }
    }

    private Plan rewrite(Plan plan) {
        if (!(plan instanceof Shared shared)) {
            List<Plan> rewritten = new ArrayList<>();
            for (Plan input : plan.inputs()) {
                rewritten.add(rewrite(input));
            }
            return plan.withInputs(rewritten);
        }
        Plan input = inputs.get(shared.id());
        if (input == null) {
            input = rewrite(shared.input());
            inputs.put(shared.id(), input);
        }
        return uses.getOrDefault(shared.id(), 1) > 1
                ? shared.withInput(input)
                : new Project(input, shared.output(), List.copyOf(shared.sources()));
    }
}
