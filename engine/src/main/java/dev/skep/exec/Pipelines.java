package dev.skep.exec;

import dev.skep.exec.aggregate.Aggregation;
import dev.skep.exec.join.HashJoin;
import dev.skep.exec.join.JoinFilter;
import dev.skep.exec.row.ExpandOperator;
import dev.skep.exec.row.FilterOperator;
import dev.skep.exec.row.GenerateOperator;
import dev.skep.exec.row.ProjectOperator;
import dev.skep.exec.scan.Scan;
import dev.skep.exec.sort.Sorting;
import dev.skep.exec.sort.TopRows;
import dev.skep.exec.spill.Chunk;
import dev.skep.exec.spill.StoredRows;
import dev.skep.exec.transform.TransformOperator;
import dev.skep.exec.window.Windowing;
import dev.skep.expr.Columns;
import dev.skep.expr.Evaluator;
import dev.skep.expr.Expr;
import dev.skep.expr.Literal;
import dev.skep.function.FunctionContext;
import dev.skep.plan.Aggregate;
import dev.skep.plan.AggregateStep;
import dev.skep.plan.Distribute;
import dev.skep.plan.Expand;
import dev.skep.plan.FileScan;
import dev.skep.plan.Filter;
import dev.skep.plan.Generate;
import dev.skep.plan.Join;
import dev.skep.plan.Limit;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.plan.Shared;
import dev.skep.plan.Sort;
import dev.skep.plan.TableScan;
import dev.skep.plan.TopN;
import dev.skep.plan.Transform;
import dev.skep.plan.Unary;
import dev.skep.plan.Union;
import dev.skep.plan.Values;
import dev.skep.plan.Window;
import dev.skep.type.Type;
import dev.skep.vector.Batch;
import dev.skep.vector.Boxing;
import dev.skep.vector.Vector;
import dev.skep.vector.VectorBuilder;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Walks a plan from its root, adding each streaming node to the pipeline above it and starting a new one at each breaker. */
public final class Pipelines {
    private final Execution execution;
    private final Map<Integer, Consumer<Pipe>> sharedRows = new HashMap<>();
    private final Map<Plan, Consumer<Pipe>> ranAhead = Collections.synchronizedMap(new IdentityHashMap<>());

    Pipelines(Execution execution) {
        this.execution = execution;
    }

    /**
     * Pushes all of a plan's rows into a pipe, and finishes it.
     *
     * @param filters tests by joins above, which drop the rows that fail them; the plan may leave those rows out
     */
    public void drain(Plan plan, Pipe pipe, List<JoinFilter> filters) {
        Consumer<Pipe> stored = ranAhead.get(plan);
        if (stored != null) {
            stored.accept(pipe);
        } else if (!pipe.isSatisfied()) {
            pipe.producedBy(execution.profile(plan));
            produce(plan, pipe, filters);
        }
        pipe.finish();
    }

    private void produce(Plan plan, Pipe pipe, List<JoinFilter> filters) {
        FunctionContext context = execution.functions();
        switch (plan) {
            case Values values -> pipe.run(1, (_, _, out) -> pushValues(values, out));
            case FileScan scan -> new Scan(scan, filters, execution).run(pipe);
            case TableScan scan -> throw new IllegalStateException("the files of " + scan.alias() + " were not listed");
            case Filter filter -> stream(filter, pipe, filters, next -> new FilterOperator(filter, context, next));
            case Project project -> stream(project, pipe, filters, next -> new ProjectOperator(project, context, next));
            case Expand expand -> stream(expand, pipe, filters, next -> new ExpandOperator(expand, context, next));
            case Generate generate ->
                stream(generate, pipe, filters, next -> new GenerateOperator(generate, execution, next));
            case Aggregate aggregate -> new Aggregation(aggregate, execution).run(input(aggregate, filters), pipe);
            case Join join -> new HashJoin(join, this, execution).run(pipe, filters);
            case Sort sort -> Sorting.global(input(sort, filters), sort.output(), sort.keys(), Long.MAX_VALUE, pipe);
            case TopN top -> TopRows.run(input(top, filters), top, pipe);
            case Distribute distribute -> Sorting.distribute(input(distribute, filters), distribute, pipe);
            case Window window -> Windowing.run(input(window, filters), window, pipe);
            case Limit limit -> limit(limit, pipe);
            case Transform transform -> transform(transform, pipe);
            case Union union -> {
                for (Plan branch : union.inputs()) {
                    drain(
                            branch,
                            pipe.through(next -> next),
                            JoinFilter.renamed(filters, union.output(), branch.output()));
                }
            }
            case Shared shared -> replay(shared, pipe);
            case AggregateStep step ->
                new Aggregation(step.aggregate(), execution).runStep(input(step, filters), step.isLast(), pipe);
        }
    }

    private Input input(Unary node, List<JoinFilter> filters) {
        return pipe -> drain(node.input(), pipe, JoinFilter.below(node, filters));
    }

    private void stream(Unary node, Pipe pipe, List<JoinFilter> filters, UnaryOperator<Operator> stage) {
        input(node, filters).drainInto(pipe.through(stage));
    }

    private void pushValues(Values values, Operator out) {
        List<Type> types = Columns.types(values.output());
        int step = execution.batchRows();
        for (int from = 0; from < values.rows().size(); from += step) {
            List<List<Expr>> rows = values.rows()
                    .subList(from, Math.min(from + step, values.rows().size()));
            VectorBuilder[] columns = VectorBuilder.of(types, rows.size());
            Vector[] built = new Vector[columns.length];
            for (int i = 0; i < columns.length; i++) {
                for (List<Expr> row : rows) {
                    if (row.get(i) instanceof Literal literal) {
                        Boxing.add(columns[i], types.get(i), literal.value());
                    } else {
                        columns[i].addAll(Evaluator.of(List.of(row.get(i)), List.of(), execution.functions())
                                .evaluate(Batch.of(1))[0]);
                    }
                }
                built[i] = columns[i].build();
            }
            out.accept(Batch.of(rows.size(), built));
        }
    }

    private void limit(Limit limit, Pipe pipe) {
        Operator out = pipe.begin(0);
        long[] toSkip = {limit.offset()};
        drain(
                limit.input(),
                pipe.breaker(new OrderedSink(execution, limit.end(), (_, batch) -> {
                    int skipped = (int) Math.min(toSkip[0], batch.size());
                    toSkip[0] -= skipped;
                    out.accept(batch.slice(skipped, batch.size()));
                })),
                List.of());
        out.end();
    }

    /** A script sees each stream of its input whole and in order. */
    private void transform(Transform transform, Pipe pipe) {
        Pipe script = pipe.through(next -> new TransformOperator(transform, execution, next));
        int[] current = {0};
        Operator[] out = {script.begin(0)};
        drain(
                transform.input(),
                pipe.breaker(new OrderedSink(execution, Long.MAX_VALUE, (stream, batch) -> {
                    if (stream != current[0]) {
                        out[0].end();
                        out[0] = script.begin(stream);
                        current[0] = stream;
                    }
                    out[0].accept(batch);
                })),
                List.of());
        out[0].end();
        script.finish();
    }

    private void replay(Shared shared, Pipe pipe) {
        Consumer<Pipe> rows = sharedRows.get(shared.id());
        if (rows == null) {
            rows = store(shared.input());
            supply(shared.id(), rows);
        }
        int[] positions = Columns.positions(shared.sources(), shared.input().output());
        Pipe renamed = pipe.through(next -> Stage.projecting(positions, next));
        rows.accept(renamed);
    }

    void supply(int id, Consumer<Pipe> rows) {
        sharedRows.put(id, rows);
    }

    /** Runs several plans at once, and keeps their rows for when their turn comes. */
    void runAhead(List<Plan> stages) {
        execution.parallel(stages.size(), i -> ranAhead.put(stages.get(i), store(stages.get(i))));
    }

    private Consumer<Pipe> store(Plan plan) {
        StoredRows rows = new StoredRows(Columns.types(plan.output()), 1, execution);
        drain(plan, Pipe.into(rows.sink(), execution, new Profile()), List.of());
        List<Chunk> chunks = rows.chunks(0);
        return pipe -> pipe.run(
                chunks.size(),
                (morsel, _, out) -> Batches.push(chunks.get(morsel).load(), execution.batchRows(), out));
    }
}
