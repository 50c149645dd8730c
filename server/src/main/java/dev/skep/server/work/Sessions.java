package dev.skep.server.work;

import dev.skep.error.ErrorCode;
import dev.skep.server.login.User;
import dev.skep.server.login.Users;
import dev.skep.session.Failure;
import dev.skep.session.Session;
import dev.skep.vector.MemoryBudget;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A server's open sessions, of every protocol. It closes those that are left idle. */
public final class Sessions implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Sessions.class);

    /** A result that nobody has asked for in this long holds up neither the queue nor the end of the server. */
    private static final Duration ABANDONED = Duration.ofSeconds(2);

    /** Before the server stops, the time for a client that has closed its result to get the reply and close its session. */
    private static final Duration FAREWELL = Duration.ofMillis(500);

    private final Users users;
    private final Limits limits;
    private final Function<User, Session> engine;
    private final Admission admission;
    private final Map<UUID, RemoteSession> open = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool(
            Thread.ofPlatform().daemon().name("skep-operation-", 1).factory());
    private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().daemon().name("skep-expiry").factory());
    private volatile boolean draining;

    /** The function makes a user's confined session. */
    public Sessions(Users users, Limits limits, Function<User, Session> engine) {
        this.users = users;
        this.limits = limits;
        this.engine = engine;
        admission = new Admission(limits.running(), ABANDONED, this::spareMemory);
        var _ = clock.scheduleWithFixedDelay(this::expire, 1, 1, TimeUnit.SECONDS);
    }

    /**
     * A new session for a user that {@link Users#login} returned. The caller closes it.
     *
     * @throws Failure if the server is full or is stopping
     */
    public synchronized RemoteSession open(User user) {
        checkServing();
        if (!users.isCurrent(user)) {
            throw RemoteSession.refuse(ErrorCode.CANCELLED, "the user's password or rights have changed. Log in again");
        }
        if (open.size() >= limits.sessions()) {
            throw RemoteSession.refuse(
                    ErrorCode.LIMIT_EXCEEDED, "the server has " + limits.sessions() + " sessions, which is its limit");
        }
        RemoteSession session = new RemoteSession(this, user, newEngine(user));
        open.put(session.id(), session);
        return session;
    }

    /** The open session with this id, whose expiry is put off. */
    public Optional<RemoteSession> find(UUID id) {
        Optional<RemoteSession> session = Optional.ofNullable(open.get(id));
        session.ifPresent(RemoteSession::touch);
        return session;
    }

    public Limits limits() {
        return limits;
    }

    /** A statement that starts is sure to find a quarter of the budget free. The column cache gives way to it. */
    private long spareMemory() {
        return MemoryBudget.JVM.limit() / 4 * 3
                - operations().mapToLong(Operation::memoryBytes).sum();
    }

    private Stream<Operation> operations() {
        return open.values().stream().flatMap(session -> session.operations().stream());
    }

    private void expire() {
        users.reload();
        for (RemoteSession session : open.values()) {
            if (session.idleTime().compareTo(limits.idle()) > 0 || !users.isCurrent(session.user())) {
                threads.execute(() -> close(session));
            }
        }
        operations()
                .filter(operation -> operation.idleTime().compareTo(limits.idle()) > 0)
                .forEach(operation -> threads.execute(operation::close));
    }

    /** Closes a session whose client is not there to be told of trouble. */
    public void close(RemoteSession session) {
        try {
            session.close();
        } catch (Failure e) {
            LOG.warn("a session of {} did not close: {}", session.user().name(), e.getMessage());
        }
    }

    /** Takes no more sessions or statements, and waits at most this long for those that run or are being read. */
    public void drain(Duration limit) throws InterruptedException {
        draining = true;
        long deadline = System.nanoTime() + limit.toNanos();
        Duration farewell = Duration.ZERO;
        while (deadline - System.nanoTime() > 0 && operations().anyMatch(each -> each.isUnfinished(ABANDONED))) {
            farewell = FAREWELL;
            Thread.sleep(20);
        }
        Thread.sleep(farewell);
    }

    void checkServing() {
        if (draining) {
            throw RemoteSession.refuse(ErrorCode.CANCELLED, "the server is shutting down");
        }
    }

    Session newEngine(User user) {
        return engine.apply(user);
    }

    Admission admission() {
        return admission;
    }

    Executor threads() {
        return threads;
    }

    void forget(RemoteSession session) {
        open.remove(session.id());
    }

    @Override
    public void close() {
        draining = true;
        clock.close();
        operations().forEach(operation -> operation.signal(Operation.State.CANCELLED, "the server is shutting down"));
        open.values().forEach(this::close);
        threads.close();
    }
}
