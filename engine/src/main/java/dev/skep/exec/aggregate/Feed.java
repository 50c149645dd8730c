package dev.skep.exec.aggregate;

import dev.skep.exec.Morsel;
import dev.skep.exec.Operator;
import dev.skep.expr.Column;
import dev.skep.expr.Evaluator;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Selector;
import dev.skep.function.FunctionContext;
import dev.skep.plan.Aggregate;
import dev.skep.vector.Batch;
import dev.skep.vector.FlatVector;
import dev.skep.vector.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds one thread's rows to some of the measures of its table of groups. */
final class Feed implements Operator {
    /** A measure's place among the accumulators, and that of its arguments among the evaluated expressions. */
    private record Target(
            int index, int from, int to, @Nullable Selector filter) {}

    private final Groups groups;
    private final int worker;
    private final Selector filter;
    private final Evaluator keys;
    private final Evaluator arguments;
    private final List<Target> targets = new ArrayList<>();

    Feed(
            Groups groups,
            int worker,
            List<Column> layout,
            Expr filter,
            List<? extends Expr> keys,
            Map<Integer, Aggregate.Measure> measures,
            FunctionContext context) {
        this.groups = groups;
        this.worker = worker;
        this.filter = Selector.of(filter, layout, context);
        this.keys = Evaluator.of(keys, layout, context);
        List<Expr> all = new ArrayList<>();
        measures.forEach((index, measure) -> {
            Selector counted = Exprs.isTrue(measure.filter()) ? null : Selector.of(measure.filter(), layout, context);
            targets.add(new Target(
                    index, all.size(), all.size() + measure.arguments().size(), counted));
            all.addAll(measure.arguments());
        });
        arguments = Evaluator.of(all, layout, context);
    }

    @Override
    public void begin(Morsel morsel) {
        keys.beginSplit(morsel.split());
        arguments.beginSplit(morsel.split());
    }

    @Override
    public void accept(Batch unfiltered) {
        Batch batch = filter.filter(unfiltered);
        if (batch.size() == 0) {
            return;
        }
        GroupTable table = groups.table(worker);
        int[] ids = table.groupsOf(keys.evaluate(batch), batch.size());
        FlatVector[] values = arguments.evaluateFlat(batch);
        for (Target target : targets) {
            FlatVector[] own = Arrays.copyOfRange(values, target.from, target.to);
            if (target.filter == null) {
                table.add(target.index, ids, own, batch.size());
                continue;
            }
            int[] rows = target.filter.rows(batch);
            for (int i = 0; i < own.length; i++) {
                own[i] = own[i].gather(rows, rows.length);
            }
            table.add(target.index, ids == null ? null : Rows.gather(ids, rows, rows.length), own, rows.length);
        }
        groups.account(worker, true);
    }
}
