package dev.skep.exec.staged;

import dev.skep.exec.Execution;
import dev.skep.exec.Operator;
import dev.skep.exec.Pipe;
import dev.skep.exec.join.JoinFilter;
import dev.skep.expr.Evaluator;
import dev.skep.function.FunctionContext;
import dev.skep.plan.Exchange;
import dev.skep.plan.Shared;
import dev.skep.type.Binary;
import dev.skep.vector.BatchCodec;
import dev.skep.vector.Grouping;
import dev.skep.vector.key.Hashing;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One task of a fragment, whole in itself.
 *
 * @param fragment what it runs; the fragment's inputs are {@link Shared} nodes without rows of their own
 * @param inputs the rows of those, by id
 */
record Task(
        Exchange fragment,
        int index,
        FunctionContext context,
        Map<Integer, List<Block>> inputs,
        List<JoinFilter> filters)
        implements Serializable {

    /** An encoded batch on its way to a task. */
    record Block(int stream, Binary batch) implements Serializable {}

    /** What it sends to each receiver, or for a broadcast, to all. */
    List<List<Block>> run(Execution driver) {
        int receivers = fragment.kind() == Exchange.Kind.HASH ? fragment.receivers() : 1;
        List<List<Block>> sent =
                Stream.<List<Block>>generate(ArrayList::new).limit(receivers).toList();
        Evaluator keys = Evaluator.of(fragment.keys(), fragment.output(), context);
        try (Execution execution = driver.forTask(context, new Execution.Share(index, fragment.tasks()))) {
            inputs.forEach((id, blocks) -> execution.supply(id, pipe -> push(blocks, pipe)));
            execution.runInOrder(fragment.input(), filters, (stream, batch) -> {
                long[] hashes = Hashing.of(keys.evaluate(batch), batch.size());
                int[] chosen = new int[hashes.length];
                Arrays.setAll(chosen, i -> Math.floorMod(hashes[i] >> 16, receivers));
                Grouping grouping = Grouping.of(chosen, chosen.length, receivers);
                for (int receiver = 0; receiver < receivers; receiver++) {
                    int[] rows = grouping.rowsOf(receiver);
                    if (rows.length > 0) {
                        sent.get(receiver)
                                .add(new Block(
                                        stream,
                                        new Binary(BatchCodec.encode(
                                                batch.select(rows, rows.length).copy()))));
                    }
                }
            });
        }
        return sent;
    }

    static void push(List<Block> blocks, Pipe pipe) {
        pipe.run(blocks.size(), 1, new Pipe.Source() {
            @Override
            public void push(int morsel, int worker, Operator out) {
                out.accept(BatchCodec.decode(blocks.get(morsel).batch.bytes()));
            }

            @Override
            public int stream(int morsel) {
                return blocks.get(morsel).stream;
            }
        });
    }
}
