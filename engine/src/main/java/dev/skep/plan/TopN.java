package dev.skep.plan;

import dev.skep.expr.Column;
import java.util.List;

/** The first {@code count} rows of a {@link Sort}. */
public record TopN(Plan input, List<SortKey> keys, int count) implements Unary {
    @Override
    public List<Column> output() {
        return input.output();
    }

    @Override
    public Plan withInput(Plan newInput) {
        return new TopN(newInput, keys, count);
    }
}
