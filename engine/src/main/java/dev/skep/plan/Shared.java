package dev.skep.plan;

import dev.skep.expr.Column;
import java.util.List;

/**
 * One use of rows that a statement computes once: a multi-insert's source, or a CTE that is named several times. All
 * uses with one {@code id} have the same input. Each renames some of its columns: {@code output[i]} is
 * {@code sources[i]}. The optimizer may compute a deterministic input afresh for each use where that is cheaper.
 */
public record Shared(int id, Plan input, List<Column> sources, List<Column> output) implements Unary {
    @Override
    public Plan withInput(Plan newInput) {
        return new Shared(id, newInput, sources, output);
    }
}
