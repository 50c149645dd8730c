package dev.skep.exec;

import dev.skep.config.ClusterSettings;
import dev.skep.config.EngineSettings;
import dev.skep.config.Settings;
import dev.skep.error.Cancellation;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.error.Warnings;
import dev.skep.exec.join.JoinFilter;
import dev.skep.exec.scan.Portion;
import dev.skep.exec.spill.ChunkStore;
import dev.skep.exec.staged.Coordinator;
import dev.skep.exec.staged.StageSummary;
import dev.skep.function.FunctionContext;
import dev.skep.plan.Plan;
import dev.skep.plan.Shared;
import dev.skep.storage.Confinement;
import dev.skep.vector.Batch;
import dev.skep.vector.MemoryBudget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The running of one statement: its threads, memory and spill file, and the switch that cancels it. */
public final class Execution implements AutoCloseable {
    /** What a thread may need of the heap's unbudgeted half, mostly for the pages of the file that it reads. */
    private static final long THREAD_BYTES = 24 << 20;

    private static final long PAUSE_MILLIS = 20;

    private final FunctionContext functions;
    private final Warnings warnings;
    private final MemoryBudget memory;
    private final int threads;
    private final Map<Plan, Profile> profiles = Collections.synchronizedMap(new IdentityHashMap<>());
    private final Progress progress = new Progress();
    private final ChunkStore chunks;
    private final Pipelines pipelines = new Pipelines(this);
    private final List<BatchStream> streams = new CopyOnWriteArrayList<>();
    private final AtomicReference<@Nullable SkepException> failure;
    private final Share share;
    private final Object gate = new Object();
    private volatile boolean suspended;
    private @Nullable Coordinator coordinator;

    /**
     * Which of the tasks of a stage this is.
     *
     * @param branch which branch of a union it belongs to
     * @param portion its splits of the plan's one scan; null if it reads every scan whole
     * @param filters for that scan, from joins in other stages
     */
    public record Share(int task, int branch, @Nullable Portion portion, List<JoinFilter> filters) {}

    /** Takes batches that it may keep, from one thread at a time. */
    public interface Receiver {
        void receive(int stream, Batch batch);
    }

    public Execution(FunctionContext functions, Warnings warnings) {
        this(functions, warnings, new Share(0, 0, null, List.of()), new AtomicReference<>());
        coordinator = ClusterSettings.isStaged(functions.settings()) ? new Coordinator(this) : null;
    }

    private Execution(
            FunctionContext functions,
            Warnings warnings,
            Share share,
            AtomicReference<@Nullable SkepException> failure) {
        this.share = share;
        this.failure = failure;
        this.functions = functions;
        this.warnings = warnings;
        long wanted = functions.settings().get(EngineSettings.THREADS);
        threads = wanted > 0
                ? (int) Math.min(wanted, 1024)
                : Math.clamp(
                        MemoryBudget.JVM.limit() / THREAD_BYTES,
                        1,
                        Runtime.getRuntime().availableProcessors());
        long allowed = functions.settings().get(EngineSettings.STATEMENT_MEMORY);
        memory = MemoryBudget.JVM.share(allowed > 0 ? allowed : Long.MAX_VALUE);
        chunks = new ChunkStore(memory, functions.settings());
    }

    /** Pushes all of a plan's rows into the sink, and finishes the sink's operators. */
    public void run(Plan plan, Sink sink) {
        run(plan, List.of(), sink);
    }

    /** Hands a plan's rows on in order. It may leave out those that fail the filters. */
    public void runInOrder(Plan plan, List<JoinFilter> filters, Receiver receiver) {
        run(plan, filters, new OrderedSink(this, Long.MAX_VALUE, receiver));
    }

    private void run(Plan plan, List<JoinFilter> filters, Sink sink) {
        Coordinator cluster = coordinatorOf(plan);
        if (cluster != null) {
            Pipe pipe = Pipe.into(sink, this, new Profile());
            cluster.push(plan, pipe);
            pipe.finish();
            return;
        }
        expectToRead(plan);
        if (settings().get(EngineSettings.PARALLEL_STAGES)) {
            pipelines.runAhead(IndependentStages.of(plan));
        }
        pipelines.drain(plan, Pipe.into(sink, this, new Profile()), filters);
    }

    /** The execution of one task on a cluster, which setting {@code failure} stops. */
    public static Execution ofTask(
            FunctionContext context, Share share, AtomicReference<@Nullable SkepException> failure) {
        return new Execution(context, new Warnings(), share, failure);
    }

    /** What runs a plan on the cluster, or null if it runs here. */
    public @Nullable Coordinator coordinatorOf(Plan plan) {
        if (coordinator == null && ClusterSettings.lacksMaster(settings())) {
            warnings.add("the statement ran locally, as hive.execution.engine is spark but spark.master is not set");
        }
        return coordinator == null || !coordinator.takes(plan) ? null : coordinator;
    }

    /** The stages that have run on a cluster. */
    public List<StageSummary> stages() {
        return coordinator == null ? List.of() : coordinator.summaries();
    }

    /** Gives the rows of the {@link Shared} nodes with this id, which were computed elsewhere. */
    public void supply(int id, Consumer<Pipe> rows) {
        pipelines.supply(id, rows);
    }

    public Share share() {
        return share;
    }

    /** Starts a plan, whose rows are made only a little ahead of their reader. */
    public BatchStream stream(Plan plan) {
        BatchStream stream = new BatchStream(this, plan);
        streams.add(stream);
        return stream;
    }

    /** All rows of a plan, in order. */
    public List<Batch> collect(Plan plan) {
        List<Batch> batches = new ArrayList<>();
        runInOrder(plan, List.of(), (_, batch) -> batches.add(batch));
        return batches;
    }

    /** Runs {@code task} for each number below {@code count}, on this statement's threads. */
    public void parallel(int count, IntConsumer task) {
        AtomicInteger next = new AtomicInteger();
        onWorkers(Math.min(count, threads), _ -> {
            for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
                checkRunning();
                task.accept(i);
            }
        });
    }

    /**
     * Runs worker 0 on this thread and the others beside it. The first failure stops them all, and is thrown. A worker
     * whose thread has not woken up by the time that this one is done runs here too, so short work never waits for one.
     */
    void onWorkers(int count, IntConsumer worker) {
        AtomicInteger unclaimed = new AtomicInteger(1);
        Semaphore ended = new Semaphore(0);
        for (int i = 1; i < count; i++) {
            var _ = start(() -> {
                int number = unclaimed.getAndIncrement();
                if (number < count) {
                    guarded(() -> worker.accept(number));
                    ended.release();
                }
            });
        }
        int elsewhere = count;
        for (int next = 0; next < count; next = unclaimed.getAndIncrement()) {
            int number = next;
            guarded(() -> worker.accept(number));
            elsewhere--;
        }
        ended.acquireUninterruptibly(elsewhere);
        checkRunning();
    }

    /** Runs a task on another thread. Its failure is the statement's. */
    CompletableFuture<?> start(Runnable task) {
        return CompletableFuture.runAsync(Confinement.handOver(() -> guarded(task)), Threads.POOL);
    }

    /** Computes something on another thread. Its failure is left to the caller. */
    public static <T> CompletableFuture<T> beside(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, task -> Threads.POOL.execute(Confinement.handOver(task)));
    }

    private void guarded(Runnable task) {
        try {
            Cancellation.during(task, this::checkRunning);
        } catch (RuntimeException | Error e) {
            failure.compareAndSet(null, SkepException.from(e));
        }
    }

    /** May be called from any thread. */
    public void cancel() {
        failure.compareAndSet(null, new SkepException(ErrorCode.CANCELLED, "the statement was cancelled"));
    }

    /** Lets the statement go on after a failure that {@link #run} threw and that its caller has dealt with. */
    public void recoverFrom(SkepException handled) {
        failure.compareAndSet(handled, null);
    }

    /** Throws if the statement was cancelled or another of its threads has failed. */
    public void checkRunning() {
        SkepException cause = failure.get();
        if (cause != null) {
            throw cause;
        }
    }

    /** While this is set, the statement's threads stop before their next batch. May be called from any thread. */
    public void setSuspended(boolean value) {
        synchronized (gate) {
            suspended = value;
            gate.notifyAll();
        }
    }

    /**
     * As {@link #checkRunning}, but waits while the statement is suspended, so the caller may hold nothing that others
     * need.
     */
    public void checkpoint() {
        if (suspended) {
            synchronized (gate) {
                while (suspended) {
                    pause(gate);
                }
            }
        }
        checkRunning();
    }

    /**
     * Waits on a monitor that the caller holds, in a loop that tests its condition. The wait is short, as the thread that
     * would notify may have failed; the next call then throws.
     */
    @SuppressWarnings("WaitNotInLoop")
    public void pause(Object monitor) {
        checkRunning();
        try {
            monitor.wait(PAUSE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            cancel();
        }
    }

    /** From 0 to 1: the share of the statement's input that has been read. */
    public double progress() {
        return progress.fraction();
    }

    public void expectToRead(Plan plan) {
        progress.expect(plan);
    }

    public void countRead(long bytes) {
        progress.advance(bytes);
    }

    /** What a node of a plan has done so far. */
    public Profile profile(Plan node) {
        return profiles.computeIfAbsent(node, _ -> new Profile());
    }

    public FunctionContext functions() {
        return functions;
    }

    public Settings settings() {
        return functions.settings();
    }

    public Warnings warnings() {
        return warnings;
    }

    public MemoryBudget memory() {
        return memory;
    }

    public ChunkStore chunks() {
        return chunks;
    }

    public int threads() {
        return threads;
    }

    public int batchRows() {
        return EngineSettings.batchRows(settings());
    }

    @Override
    public void close() {
        streams.forEach(BatchStream::close);
        if (coordinator != null) {
            coordinator.close();
        }
        memory.releaseAll();
        chunks.close();
    }

    /** The JVM's threads, started when a statement first needs a second one. */
    private static final class Threads {
        /** Deep enough for the plans of generated SQL; the memory is only touched when it is used. */
        private static final long STACK_BYTES = 64 << 20;

        static final ExecutorService POOL = Executors.newCachedThreadPool(Thread.ofPlatform()
                .daemon()
                .name("skep-worker-", 1)
                .stackSize(STACK_BYTES)
                .factory());
    }
}
