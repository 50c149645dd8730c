package dev.skep.plan;

import dev.skep.expr.Column;
import java.util.List;

/**
 * DISTRIBUTE BY and SORT BY: the rows dealt to {@code outputs} streams by Hive's hash of the keys, each stream sorted,
 * one stream after another. Either list may be empty.
 */
public record Distribute(Plan input, List<Column> keys, List<SortKey> order, int outputs) implements Unary {
    @Override
    public List<Column> output() {
        return input.output();
    }

    @Override
    public Plan withInput(Plan newInput) {
        return new Distribute(newInput, keys, order, outputs);
    }
}
