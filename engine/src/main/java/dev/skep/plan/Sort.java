package dev.skep.plan;

import dev.skep.expr.Column;
import java.util.List;

/** All rows in one order. Ties keep the order of the input. */
public record Sort(Plan input, List<SortKey> keys) implements Unary {
    @Override
    public List<Column> output() {
        return input.output();
    }

    @Override
    public Plan withInput(Plan newInput) {
        return new Sort(newInput, keys);
    }
}
