package dev.skep.exec;

import dev.skep.vector.Batch;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Where a node's rows go: the rest of a pipeline, with one instance of its operators for each worker. Several runs of
 * morsels may be pushed through it, one run after another, as the branches of a union are.
 */
public final class Pipe {
    /** Makes the rows of morsels. */
    public interface Source {
        /** Pushes the rows of one morsel of the run, numbered from 0. A worker's calls come from one thread at a time. */
        void push(int morsel, int worker, Operator out);

        default int stream(int morsel) {
            return 0;
        }

        /** The number of the morsel among those of all tasks of the run. */
        default long split(int morsel, Execution.Share share) {
            return (long) share.task() << 32 | morsel;
        }
    }

    private final Execution execution;
    private final IntFunction<Operator> factory;
    private final Sink sink;
    private final AtomicInteger morselsSoFar;
    private final Profile consumer;
    private final @Nullable Meter[] operators;
    private Profile producer = new Profile();

    private Pipe(
            Execution execution,
            IntFunction<Operator> factory,
            Sink sink,
            AtomicInteger morselsSoFar,
            Profile consumer) {
        this.execution = execution;
        this.factory = factory;
        this.sink = sink;
        this.morselsSoFar = morselsSoFar;
        this.consumer = consumer;
        operators = new Meter[execution.threads()];
    }

    static Pipe into(Sink sink, Execution execution, Profile consumer) {
        return new Pipe(execution, _ -> sink.operator(), sink, new AtomicInteger(), consumer);
    }

    /** The pipe for an input of this pipe's producer, which takes that input in whole before it makes a row. */
    public Pipe breaker(Sink inputSink) {
        return into(inputSink, execution, producer);
    }

    /** The same for a sink that keeps state for each worker, whose number it is given. */
    public Pipe breaker(IntFunction<Operator> operatorOfWorker) {
        return new Pipe(execution, operatorOfWorker, () -> operatorOfWorker.apply(0), new AtomicInteger(), producer);
    }

    /** The pipe for an input of this pipe's producer, which streams through {@code stage} into this one. */
    public Pipe through(UnaryOperator<Operator> stage) {
        return new Pipe(execution, worker -> stage.apply(operator(worker)), sink, morselsSoFar, producer);
    }

    void producedBy(Profile profile) {
        producer = profile;
    }

    public Execution execution() {
        return execution;
    }

    public boolean isSatisfied() {
        return sink.isSatisfied();
    }

    /** Pushes a run of morsels, in parallel. */
    public void run(int morsels, Source source) {
        run(morsels, execution.threads(), source);
    }

    public void run(int morsels, int threads, Source source) {
        int first = morselsSoFar.getAndAdd(morsels);
        AtomicInteger next = new AtomicInteger();
        execution.onWorkers(Math.min(morsels, threads), worker -> {
            long start = System.nanoTime();
            while (!sink.isSatisfied()) {
                int morsel = next.getAndIncrement();
                if (morsel >= morsels) {
                    break;
                }
                Operator out = operator(worker);
                out.begin(new Morsel(
                        first + morsel, source.stream(morsel), first + source.split(morsel, execution.share())));
                source.push(morsel, worker, out);
                out.end();
            }
            producer.nanos.addAndGet(System.nanoTime() - start);
        });
    }

    /** Begins one morsel that the caller feeds and ends itself, from any thread but from one at a time. */
    public Operator begin(int stream) {
        Operator out = operator(0);
        out.begin(new Morsel(morselsSoFar.getAndIncrement(), stream));
        return out;
    }

    /** Tells this pipe's own operators that no more morsels come. */
    public void finish() {
        List<Meter> used = new ArrayList<>();
        for (Meter meter : operators) {
            if (meter != null) {
                used.add(meter);
            }
        }
        execution.onWorkers(used.size(), i -> used.get(i).finishNext());
    }

    private Operator operator(int worker) {
        Meter meter = operators[worker];
        if (meter == null) {
            meter = new Meter(factory.apply(worker));
            operators[worker] = meter;
        }
        return meter;
    }

    /**
     * Counts rows, moves the time spent beyond it from the producer to the consumer, and heeds a suspension or a
     * cancellation.
     */
    private final class Meter extends Stage {
        private long rows;
        private long nanos;

        Meter(Operator next) {
            super(next);
        }

        @Override
        public void accept(Batch batch) {
            execution.checkpoint();
            if (batch.size() > 0) {
                long start = System.nanoTime();
                next.accept(batch);
                nanos += System.nanoTime() - start;
                rows += batch.size();
            }
        }

        @Override
        public void end() {
            execution.checkpoint();
            long start = System.nanoTime();
            next.end();
            nanos += System.nanoTime() - start;
            producer.rows.addAndGet(rows);
            producer.nanos.addAndGet(-nanos);
            consumer.nanos.addAndGet(nanos);
            rows = 0;
            nanos = 0;
        }

        /** Another run of morsels may follow the one whose operators are finishing. */
        @Override
        public void finish() {}

        void finishNext() {
            long start = System.nanoTime();
            next.finish();
            consumer.nanos.addAndGet(System.nanoTime() - start);
        }
    }
}
