package dev.skep.server.work;

import dev.skep.command.Result;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.server.login.User;
import dev.skep.session.Failure;
import dev.skep.session.Script;
import dev.skep.session.Session;
import dev.skep.session.StatementText;
import java.time.Duration;
import java.util.Collection;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.stream.Stream;

/** A remote user's session. Its statements start in the order in which they were submitted. */
public final class RemoteSession implements AutoCloseable {
    private final UUID id = UUID.randomUUID();
    private final Sessions sessions;
    private final User user;
    private final Session engine;
    private final Map<UUID, Operation> operations = new ConcurrentHashMap<>();
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private final IdleClock clock = new IdleClock();
    private CountDownLatch lastStarted = new CountDownLatch(0);
    private volatile boolean closed;

    RemoteSession(Sessions sessions, User user, Session engine) {
        this.sessions = sessions;
        this.user = user;
        this.engine = engine;
    }

    /** Random, and so fit to be a secret. */
    public UUID id() {
        return id;
    }

    public User user() {
        return user;
    }

    /** The engine's confined session, for its settings, database and directory. Statements go through submit. */
    public Session engine() {
        return engine;
    }

    /**
     * Asks what the warehouse holds. The engine's session answers nothing while it writes, so meanwhile another is
     * asked, which lacks the temporary tables.
     */
    public <T> T browse(Function<Session, T> question) {
        if (operations().stream().noneMatch(Operation::holdsSession)) {
            return question.apply(engine);
        }
        try (Session spare = sessions.newEngine(user)) {
            return question.apply(spare);
        }
    }

    /** Starts a text that holds one statement. A timeout of zero is none. */
    public Operation submit(String sql, Duration timeout) {
        return submit(sql, Map.of(), timeout);
    }

    /** The same, with settings that hold for this statement alone. */
    public Operation submit(String sql, Map<String, String> settings, Duration timeout) {
        if (sql.length() > Limits.STATEMENT_LENGTH) {
            throw refuse(
                    ErrorCode.LIMIT_EXCEEDED, "the statement has more than " + Limits.STATEMENT_LENGTH + " characters");
        }
        return start(Script.single(sql), settings, timeout);
    }

    /**
     * Starts a statement in the background. The caller closes the operation.
     *
     * @throws Failure if the session can take no more
     */
    public Operation submit(StatementText statement, Duration timeout) {
        return start(statement, Map.of(), timeout);
    }

    private synchronized Operation start(StatementText statement, Map<String, String> settings, Duration timeout) {
        checkRoom();
        Operation operation = new Operation(this, statement);
        operations.put(operation.id(), operation);
        CountDownLatch previous = lastStarted;
        lastStarted = operation.started();
        Stream.of(timeout, sessions.limits().statementTime())
                .filter(Duration::isPositive)
                .min(Comparator.naturalOrder())
                .ifPresent(operation::stopAfter);
        threads().execute(() -> operation.run(settings, previous, sessions.admission()));
        return operation;
    }

    /** An operation whose small result is known already. */
    public synchronized Operation answer(Result result) {
        checkRoom();
        Operation operation = new Operation(this, result);
        operations.put(operation.id(), operation);
        return operation;
    }

    private void checkRoom() {
        touch();
        sessions.checkServing();
        if (closed) {
            throw refuse(ErrorCode.CANCELLED, "the session is closed");
        }
        if (operations.size() >= Limits.OPERATIONS) {
            throw refuse(
                    ErrorCode.LIMIT_EXCEEDED,
                    "the session has " + Limits.OPERATIONS + " open statements. Close those that are done");
        }
    }

    static Failure refuse(ErrorCode code, String message) {
        return Failure.of(new SkepException(code, message));
    }

    /** Absent once it is closed or has expired. */
    public Optional<Operation> operation(UUID operationId) {
        touch();
        return Optional.ofNullable(operations.get(operationId));
    }

    /** True after expiry too, and after the user's password or rights have changed. */
    public boolean isClosed() {
        return closed;
    }

    /** Runs an action once the session is closed, for whatever reason. */
    public void whenClosed(Runnable action) {
        var _ = ended.thenRun(action);
    }

    /** Puts off expiry. */
    public void touch() {
        clock.touch();
    }

    /** Whether one of its statements is queued or running. */
    public boolean isBusy() {
        return operations.values().stream().anyMatch(Operation::isActive);
    }

    Duration idleTime() {
        if (isBusy()) {
            touch();
        }
        return clock.idleTime();
    }

    Collection<Operation> operations() {
        return operations.values();
    }

    void forget(Operation operation) {
        operations.remove(operation.id());
    }

    Executor threads() {
        return sessions.threads();
    }

    /** Cancels what runs, and drops the temporary tables. */
    @Override
    public void close() {
        synchronized (this) {
            if (closed) {
                return;
            }
            closed = true;
        }
        try (engine) {
            operations().forEach(operation -> operation.signal(Operation.State.CANCELLED, "the session was closed"));
            operations().forEach(Operation::close);
        } finally {
            sessions.forget(this);
            ended.complete(true);
        }
    }
}
