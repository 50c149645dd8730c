package dev.skep.plan;

import dev.skep.expr.Column;
import java.util.List;

/** The {@code count} rows after the first {@code offset}, in the input's order. */
public record Limit(Plan input, long offset, long count) implements Unary {
    @Override
    public List<Column> output() {
        return input.output();
    }

    @Override
    public Plan withInput(Plan newInput) {
        return new Limit(newInput, offset, count);
    }

    /** How many of the input's rows it needs. */
    public long end() {
        return offset + count < 0 ? Long.MAX_VALUE : offset + count;
    }
}
