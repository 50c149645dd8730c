package dev.skep.server.work;

import static java.util.Objects.requireNonNull;

import dev.skep.command.Result;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.session.Failure;
import dev.skep.session.RunningStatement;
import dev.skep.session.StatementText;
import dev.skep.type.Field;
import dev.skep.vector.Batch;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One statement that runs in the background, and its result. Any thread may call any method. */
public final class Operation implements AutoCloseable {
    public enum State {
        QUEUED,
        RUNNING,
        /** The first rows can be read. The rest are made as they are read, so the state may still change. */
        FINISHED,
        FAILED,
        CANCELLED,
        TIMED_OUT
    }

    public static final Duration FOREVER = Duration.ofMillis(Long.MAX_VALUE);

    private static final Logger LOG = LoggerFactory.getLogger(Operation.class);
    private static final long POLL_MILLIS = 50;

    private final UUID id = UUID.randomUUID();
    private final RemoteSession session;
    private final StatementText text;
    private final Instant submitted = Instant.now();
    private final OperationLog log = new OperationLog(id);
    private final IdleClock clock = new IdleClock();
    private final CountDownLatch started = new CountDownLatch(1);
    private final CountDownLatch settled = new CountDownLatch(1);
    private final AtomicReference<@Nullable Stop> stop = new AtomicReference<>();
    private final AtomicInteger readers = new AtomicInteger();
    private final CompletableFuture<Boolean> timer = new CompletableFuture<>();

    /** Held to run the statement, to read its rows and to end it. */
    private final ReentrantLock work = new ReentrantLock();

    private volatile State state = State.QUEUED;
    private volatile @Nullable RunningStatement statement;
    private volatile @Nullable Failure failure;
    private volatile @Nullable Instant completed;
    private volatile List<Field> columns = List.of();
    private volatile List<String> warnings = List.of();
    private volatile boolean described;
    private volatile @Nullable Boolean expectsRows;
    private volatile long changedRows;
    private Admission.@Nullable Place place;
    private @Nullable RowWindow rows;
    private ZoneId zone = ZoneOffset.UTC;

    private record Stop(State state, String reason) {}

    Operation(RemoteSession session, StatementText text) {
        this.session = session;
        this.text = text;
    }

    /** An operation that has finished, with a small result. */
    Operation(RemoteSession session, Result result) {
        this(session, new StatementText(""));
        columns = result.columns();
        described = true;
        rows = new RowWindow(result::next);
        var _ = rows.reach(Long.MAX_VALUE);
        state = State.FINISHED;
        completed = submitted;
        started.countDown();
        settled.countDown();
    }

    void stopAfter(Duration limit) {
        var _ = timer.completeOnTimeout(true, limit.toMillis(), TimeUnit.MILLISECONDS)
                .thenRunAsync(
                        () -> stop(State.TIMED_OUT, "the statement timed out after " + limit.toSeconds() + " s"),
                        session.threads());
    }

    /** Runs on the calling thread until the first rows are there, once the session's previous statement has started. */
    void run(Map<String, String> settings, CountDownLatch previous, Admission admission) {
        work.lock();
        try {
            while (!previous.await(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                checkNotStopped();
            }
            if (!isLight(text)) {
                place = admission.enter(
                        session.user().name(), () -> stop.get() != null, log::queued, this::setSuspended);
            }
            checkNotStopped();
            execute(settings);
        } catch (InterruptedException | RuntimeException | Error e) {
            fail(e);
        } finally {
            withPlace(Admission.Place::pause);
            work.unlock();
            settled.countDown();
            passTurn(previous);
        }
    }

    /** A statement that was cancelled in the queue must not let the next one overtake the one before it. */
    private void passTurn(CountDownLatch previous) {
        try {
            previous.await();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
        started.countDown();
    }

    /** Statements that read no rows do not queue, so that a tool can connect and browse while the server is busy. */
    private static boolean isLight(StatementText text) {
        return Stream.of("set", "reset", "use", "show", "desc", "describe").anyMatch(text::startsWith);
    }

    private void execute(Map<String, String> settings) {
        state = State.RUNNING;
        log.started();
        RunningStatement running = session.engine().prepare(text, settings);
        statement = running;
        checkNotStopped();
        running.start();
        zone = running.zone();
        columns = running.fields();
        described = true;
        started.countDown();
        changedRows = running.changedRows();
        RowWindow window = new RowWindow(() -> takeBatch(running));
        rows = window;
        var _ = window.reach(0);
        noteEnd(window);
        completed = Instant.now();
        state = State.FINISHED;
    }

    /** A query that has lost its place gives the rows that it had made, and waits for a place to make more. */
    private @Nullable Batch takeBatch(RunningStatement running) {
        try {
            if (place != null && !place.resume(() -> stop.get() != null || running.isReady())) {
                checkNotStopped();
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            running.cancel();
        }
        return running.takeBatch();
    }

    private void setSuspended(boolean suspended) {
        RunningStatement running = statement;
        if (running != null) {
            running.setSuspended(suspended);
        }
    }

    private void noteEnd(RowWindow window) {
        RunningStatement running = statement;
        if (running != null && window.hasEnded()) {
            endWork();
            warnings = List.copyOf(running.takeWarnings());
            log.completed(warnings, Duration.between(submitted, Instant.now()));
        }
    }

    private void endWork() {
        statement = null;
        timer.cancel(false);
        withPlace(Admission.Place::close);
        place = null;
    }

    private void withPlace(Consumer<Admission.Place> action) {
        if (place != null) {
            action.accept(place);
        }
    }

    private void checkNotStopped() {
        Stop asked = stop.get();
        if (asked != null) {
            throw new SkepException(ErrorCode.CANCELLED, asked.reason());
        }
    }

    private Failure fail(Throwable thrown) {
        Stop asked = stop.get();
        Failure cause = Failure.of(asked == null ? thrown : new SkepException(ErrorCode.CANCELLED, asked.reason()));
        if (cause.isInternal()) {
            LOG.error("query {} of {} met a fault in Skep", id, session.user().name(), cause.getCause());
        }
        release();
        log.failed(cause);
        failure = cause;
        completed = Instant.now();
        state = asked == null ? State.FAILED : asked.state();
        return cause;
    }

    private void release() {
        RunningStatement running = statement;
        try (RowWindow _ = rows) {
            rows = null;
            if (running != null) {
                running.close();
            }
        } catch (Failure e) {
            LOG.warn("query {} did not close: {}", id, e.getMessage());
        } finally {
            endWork();
        }
    }

    public UUID id() {
        return id;
    }

    public RemoteSession session() {
        return session;
    }

    public State state() {
        clock.touch();
        return state;
    }

    /** Waits at most this long while the state is QUEUED or RUNNING, and returns the state. */
    public State await(Duration limit) {
        readers.incrementAndGet();
        try {
            var _ = settled.await(limit.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        } finally {
            readers.decrementAndGet();
        }
        return state();
    }

    /** Why the state is FAILED, CANCELLED or TIMED_OUT. */
    public @Nullable Failure failure() {
        return failure;
    }

    /** From 0 to 1. */
    public double progress() {
        RunningStatement running = statement;
        return running != null ? running.progress() : state == State.FINISHED ? 1 : 0;
    }

    /** All lines so far, each starting with INFO, WARN or ERROR. Warnings come when the last row has been read. */
    public List<String> log() {
        return log.lines();
    }

    /** Known when the last row has been read. */
    public List<String> warnings() {
        return warnings;
    }

    public Instant submitted() {
        return submitted;
    }

    /** When the state stopped being QUEUED or RUNNING. */
    public @Nullable Instant completed() {
        return completed;
    }

    /** Known once FINISHED. None if the statement returns no rows. */
    public List<Field> columns() {
        return columns;
    }

    /** Waits until the statement has been planned. */
    public List<Field> awaitColumns() {
        while (!described && settled.getCount() > 0) {
            var _ = await(Duration.ofMillis(POLL_MILLIS));
        }
        if (!described) {
            throw requireNonNull(failure);
        }
        return columns;
    }

    /** Whether the statement is of a kind that returns rows, which is known even while it is queued. */
    public boolean returnsRows() {
        if (described) {
            return !columns.isEmpty();
        }
        Boolean expected = expectsRows;
        if (expected == null) {
            expected = session.engine().returnsRows(text);
            expectsRows = expected;
        }
        return expected;
    }

    public long changedRows() {
        return changedRows;
    }

    /**
     * Waits for up to {@code count} rows, starting with row {@code from}. The page is shorter where rows are large, and
     * empty after the last row. The latest 16 MB of rows can be read again.
     *
     * @throws Failure if the statement has failed or fails now, or the rows are no longer kept
     */
    public Page read(long from, int count) {
        var _ = await(FOREVER);
        readers.incrementAndGet();
        work.lock();
        try {
            RowWindow window = rows;
            if (window == null) {
                throw requireNonNull(failure);
            }
            try {
                Page page = new Page(columns, from, window.read(from, count), zone);
                noteEnd(window);
                return page;
            } catch (SkepException refusal) {
                throw Failure.of(refusal);
            } catch (RuntimeException | Error e) {
                throw fail(e);
            }
        } finally {
            withPlace(Admission.Place::pause);
            work.unlock();
            readers.decrementAndGet();
            clock.touch();
        }
    }

    /** Returns when the work has stopped. A statement that has done all of its work stays FINISHED. */
    public void cancel() {
        stop(State.CANCELLED, "the statement was cancelled");
    }

    void stop(State outcome, String reason) {
        signal(outcome, reason);
        awaitSettled();
        work.lock();
        try {
            if (statement != null) {
                var _ = fail(new IllegalStateException(reason));
            }
        } finally {
            work.unlock();
        }
    }

    /** Asks the work to stop, without waiting for it. */
    void signal(State outcome, String reason) {
        stop.compareAndSet(null, new Stop(outcome, reason));
        RunningStatement running = statement;
        if (running != null) {
            running.cancel();
        }
    }

    private void awaitSettled() {
        try {
            settled.await();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    /** Cancels the statement if it runs, and frees its rows. */
    @Override
    public void close() {
        stop(State.CANCELLED, "the operation was closed");
        work.lock();
        try {
            release();
            if (failure == null) {
                failure = Failure.of(new SkepException(ErrorCode.CANCELLED, "the operation was closed"));
            }
        } finally {
            work.unlock();
        }
        session.forget(this);
    }

    CountDownLatch started() {
        return started;
    }

    /** Whether the statement has, or is waiting for, the engine's session to itself. */
    boolean holdsSession() {
        return started.getCount() > 0 && settled.getCount() > 0;
    }

    /** Whether the statement is queued or running, or a client is waiting for it. */
    boolean isActive() {
        return settled.getCount() > 0 || readers.get() > 0;
    }

    /** Whether the statement runs, or its client may yet come for the outcome. */
    boolean isUnfinished(Duration patience) {
        return idleTime().compareTo(patience) < 0;
    }

    long memoryBytes() {
        RunningStatement running = statement;
        return running == null ? 0 : running.memoryBytes();
    }

    Duration idleTime() {
        if (isActive()) {
            clock.touch();
        }
        return clock.idleTime();
    }
}
