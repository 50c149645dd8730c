package dev.skep.exec.staged;

import static java.util.Objects.requireNonNull;

import dev.skep.exec.Execution;
import dev.skep.exec.Pipe;
import dev.skep.exec.join.JoinFilter;
import dev.skep.expr.Columns;
import dev.skep.expr.Evaluator;
import dev.skep.plan.Exchange;
import dev.skep.plan.Join;
import dev.skep.plan.JoinKeys;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.plan.Shared;
import dev.skep.plan.Values;
import dev.skep.vector.Batch;
import dev.skep.vector.BatchBuilder;
import dev.skep.vector.BatchCodec;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs the fragments below an exchange, inputs first, by serializing each of their tasks and running it from its bytes. */
public final class Driver {
    private final Execution execution;
    private final Map<Integer, List<List<Task.Block>>> sharedRows = new HashMap<>();

    public Driver(Execution execution) {
        this.execution = execution;
    }

    /** Pushes the rows of an exchange that gathers. */
    public void push(Exchange exchange, Pipe pipe) {
        Task.push(run(exchange, List.of()).getFirst(), pipe);
    }

    /** The rows for each receiver, or for a broadcast, for all. */
    private List<List<Task.Block>> run(Exchange exchange, List<JoinFilter> filters) {
        List<List<List<Task.Block>>> inputs = new ArrayList<>();
        Exchange fragment = (Exchange) exchange.withInput(cut(exchange.input(), inputs));
        List<List<Task.Block>> received = new ArrayList<>();
        for (int index = 0; index < exchange.tasks(); index++) {
            Map<Integer, List<Task.Block>> own = new HashMap<>();
            for (List<List<Task.Block>> input : inputs) {
                own.put(own.size(), input.get(input.size() == 1 ? 0 : index));
            }
            List<List<Task.Block>> sent = shipped(new Task(fragment, index, execution.functions(), own, filters))
                    .run(execution);
            for (int receiver = 0; receiver < sent.size(); receiver++) {
                if (index == 0) {
                    received.add(new ArrayList<>());
                }
                received.get(receiver).addAll(sent.get(receiver));
            }
        }
        return received;
    }

    /** The fragment that ends at this node. What lies below its exchanges is run, and added to {@code inputs}. */
    private Plan cut(Plan plan, List<List<List<Task.Block>>> inputs) {
        if (plan instanceof Exchange exchange) {
            return input(run(exchange, List.of()), exchange, inputs);
        }
        if (plan instanceof Shared use && use.input() instanceof Exchange exchange) {
            if (!sharedRows.containsKey(use.id())) {
                sharedRows.put(use.id(), run(exchange, List.of()));
            }
            return new Project(
                    input(requireNonNull(sharedRows.get(use.id())), exchange, inputs),
                    use.output(),
                    List.copyOf(use.sources()));
        }
        if (plan instanceof Join join
                && join.left() instanceof Exchange left
                && join.right() instanceof Exchange right) {
            List<List<Task.Block>> built = run(right, List.of());
            List<List<Task.Block>> probing = run(left, join.kind().keepsLeft() ? List.of() : filters(join, built));
            return join.withInputs(List.of(input(probing, left, inputs), input(built, right, inputs)));
        }
        return plan.withInputs(
                plan.inputs().stream().map(input -> cut(input, inputs)).toList());
    }

    private static Plan input(List<List<Task.Block>> rows, Exchange exchange, List<List<List<Task.Block>>> inputs) {
        inputs.add(rows);
        return new Shared(inputs.size() - 1, Values.empty(exchange.output()), exchange.output(), exchange.output());
    }

    /** The filters that a partitioned join sends to the tasks of its left side. */
    private List<JoinFilter> filters(Join join, List<List<Task.Block>> built) {
        JoinKeys keys = JoinKeys.of(join);
        Evaluator evaluator = Evaluator.of(keys.right(), join.right().output(), execution.functions());
        BatchBuilder values = new BatchBuilder(Columns.types(keys.right()), 0);
        built.stream()
                .flatMap(List::stream)
                .map(block -> BatchCodec.decode(block.batch().bytes()))
                .forEach(batch -> values.add(Batch.of(batch.size(), evaluator.evaluate(batch))));
        return JoinFilter.of(keys, key -> values.build().column(key).flat());
    }

    @SuppressWarnings("BanSerializableRead") // The bytes were written a line above.
    private static Task shipped(Task task) {
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
                out.writeObject(task);
            }
            return (Task) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException("a fragment cannot be serialized: " + e, e);
        }
    }
}
