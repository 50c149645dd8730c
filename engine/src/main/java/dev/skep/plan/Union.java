package dev.skep.plan;

import dev.skep.expr.Column;
import java.util.List;

/** UNION ALL. Output column {@code i} is column {@code i} of each input's output, and has its type. */
public record Union(List<Plan> inputs, List<Column> output) implements Plan {
    @Override
    public Plan withInputs(List<Plan> newInputs) {
        return new Union(newInputs, output);
    }
}
