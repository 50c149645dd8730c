package dev.skep.exec;

import dev.skep.plan.Plan;
import dev.skep.vector.Batch;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A running plan's rows, in order, for one reader. The plan runs a few batches ahead of it. */
public final class BatchStream implements AutoCloseable {
    private static final int BATCHES_AHEAD = 8;

    private final Execution execution;
    private final Deque<Batch> ready = new ArrayDeque<>();
    private final CompletableFuture<?> running;
    private boolean ended;

    BatchStream(Execution execution, Plan plan) {
        this.execution = execution;
        running = execution
                .start(() -> execution.runInOrder(plan, List.of(), (_, batch) -> offer(batch)))
                .thenRun(this::end);
    }

    /** The next rows, which stay valid, or null after the last. */
    public synchronized @Nullable Batch next() {
        while (!isReady()) {
            execution.pause(this);
        }
        execution.checkRunning();
        notifyAll();
        return ready.poll();
    }

    /** Whether {@link #next} would return without waiting. */
    public synchronized boolean isReady() {
        return !ready.isEmpty() || ended;
    }

    private synchronized void offer(Batch batch) {
        while (ready.size() >= BATCHES_AHEAD) {
            execution.pause(this);
        }
        ready.add(batch);
        notifyAll();
    }

    private synchronized void end() {
        ended = true;
        notifyAll();
    }

    /** Cancels the statement if the plan is still running, and waits for its threads. */
    @Override
    public void close() {
        synchronized (this) {
            if (!ended) {
                execution.cancel();
                notifyAll();
            }
        }
        running.join();
    }
}
