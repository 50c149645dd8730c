package dev.skep.plan;

import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import java.util.List;

/**
 * The end of a fragment: its input runs as {@code tasks} tasks that share nothing, and their rows travel as bytes to
 * the tasks of the fragment above. Rows arrive in the order of the tasks that sent them.
 *
 * @param keys for {@link Kind#HASH}
 * @param receivers the number of tasks above
 */
public record Exchange(Plan input, int tasks, Kind kind, List<Expr> keys, int receivers) implements Unary {
    public enum Kind {
        /** Every receiver gets all rows. With one receiver, this gathers them. */
        BROADCAST,
        /** Rows with equal keys go to the same receiver. */
        HASH
    }

    @Override
    public List<Column> output() {
        return input.output();
    }

    @Override
    public Plan withInput(Plan newInput) {
        return new Exchange(newInput, tasks, kind, keys, receivers);
    }
}
