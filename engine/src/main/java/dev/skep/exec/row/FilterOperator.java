package dev.skep.exec.row;

import dev.skep.exec.Morsel;
import dev.skep.exec.Operator;
import dev.skep.exec.Stage;
import dev.skep.expr.Selector;
import dev.skep.function.FunctionContext;
import dev.skep.plan.Filter;
import dev.skep.vector.Batch;

/** Runs a {@link Filter}. */
public final class FilterOperator extends Stage {
    private final Selector selector;

    public FilterOperator(Filter filter, FunctionContext context, Operator next) {
        super(next);
        selector = Selector.of(filter.predicate(), filter.input().output(), context);
    }

    @Override
    public void begin(Morsel morsel) {
        selector.beginSplit(morsel.split());
        super.begin(morsel);
    }

    @Override
    public void accept(Batch batch) {
        next.accept(selector.filter(batch));
    }
}
