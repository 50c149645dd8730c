package dev.skep.exec.aggregate;

import static java.util.Objects.requireNonNull;

import dev.skep.exec.Execution;
import dev.skep.exec.Input;
import dev.skep.exec.Morsel;
import dev.skep.exec.Operator;
import dev.skep.exec.Pipe;
import dev.skep.expr.Column;
import dev.skep.expr.Columns;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Literal;
import dev.skep.plan.Aggregate;
import dev.skep.plan.AggregateStep;
import dev.skep.vector.Batch;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Runs an {@link Aggregate}. Each set of DISTINCT arguments is first grouped by itself, together with the keys; its
 * groups are then added, as rows, to the measures that asked for them.
 */
public final class Aggregation {
    private record DistinctSet(List<Expr> arguments, Expr filter) {}

    private final Aggregate node;
    private final Execution execution;
    private final List<Column> layout;

    public Aggregation(Aggregate node, Execution execution) {
        this.node = node;
        this.execution = execution;
        layout = node.input().output();
    }

    public void run(Input input, Pipe out) {
        run(input, new Groups(Columns.types(node.keys()), node.measures(), execution), out);
    }

    /** Runs an {@link AggregateStep}. */
    public void runStep(Input input, boolean isLast, Pipe out) {
        Groups groups = new Groups(Columns.types(node.keys()), node.measures(), !isLast, 0, execution);
        if (isLast) {
            input.drainInto(out.breaker(worker -> states -> groups.merge(worker, states)));
            groups.emit(out);
        } else {
            run(input, groups, out);
        }
    }

    private void run(Input input, Groups groups, Pipe out) {
        Map<Integer, Aggregate.Measure> plain = new LinkedHashMap<>();
        Map<DistinctSet, List<Integer>> distinct = new LinkedHashMap<>();
        for (int i = 0; i < node.measures().size(); i++) {
            Aggregate.Measure measure = node.measures().get(i);
            if (measure.distinct()) {
                distinct.computeIfAbsent(new DistinctSet(measure.arguments(), measure.filter()), _ -> new ArrayList<>())
                        .add(i);
            } else {
                plain.put(i, measure);
            }
        }
        Map<DistinctSet, Groups> sets = new LinkedHashMap<>();
        distinct.keySet().forEach(set -> sets.put(set, new Groups(Columns.types(keysOf(set)), List.of(), execution)));
        // An unfiltered set brings every group along; otherwise the rows themselves must.
        boolean feedsGroups = !plain.isEmpty() || sets.keySet().stream().noneMatch(set -> Exprs.isTrue(set.filter));
        input.drainInto(out.breaker(worker -> {
            List<Operator> feeds = new ArrayList<>();
            if (feedsGroups) {
                feeds.add(new Feed(groups, worker, layout, Literal.TRUE, node.keys(), plain, execution.functions()));
            }
            sets.forEach((set, seen) -> feeds.add(
                    new Feed(seen, worker, layout, set.filter, keysOf(set), Map.of(), execution.functions())));
            return feeds.size() == 1 ? feeds.getFirst() : new Tee(feeds);
        }));
        sets.forEach((set, seen) -> addDistinct(seen, keysOf(set), requireNonNull(distinct.get(set)), groups, out));
        groups.emit(out);
    }

    private List<Expr> keysOf(DistinctSet set) {
        List<Expr> keys = new ArrayList<>(node.keys());
        keys.addAll(set.arguments);
        return keys;
    }

    private void addDistinct(Groups seen, List<Expr> keys, List<Integer> indexes, Groups groups, Pipe out) {
        Columns names = new Columns();
        List<Column> columns =
                keys.stream().map(key -> names.create("key", key.type())).toList();
        List<Column> groupKeys = columns.subList(0, node.keys().size());
        List<Expr> arguments = List.copyOf(columns.subList(groupKeys.size(), columns.size()));
        Map<Integer, Aggregate.Measure> measures = new LinkedHashMap<>();
        for (int index : indexes) {
            Aggregate.Measure measure = node.measures().get(index);
            measures.put(
                    index, new Aggregate.Measure(measure.column(), measure.function(), arguments, false, Literal.TRUE));
        }
        Pipe pipe = out.breaker(
                worker -> new Feed(groups, worker, columns, Literal.TRUE, groupKeys, measures, execution.functions()));
        seen.emit(pipe);
        pipe.finish();
    }

    private record Tee(List<Operator> operators) implements Operator {
        @Override
        public void begin(Morsel morsel) {
            operators.forEach(operator -> operator.begin(morsel));
        }

        @Override
        public void accept(Batch batch) {
            operators.forEach(operator -> operator.accept(batch));
        }
    }
}
