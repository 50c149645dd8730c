package dev.skep.session;

import static java.util.Objects.requireNonNull;

import dev.skep.command.Command;
import dev.skep.command.CommandContext;
import dev.skep.command.Commands;
import dev.skep.command.Result;
import dev.skep.config.LanguageSettings;
import dev.skep.error.Cancellation;
import dev.skep.error.ErrorCode;
import dev.skep.error.Position;
import dev.skep.error.SkepException;
import dev.skep.error.Warnings;
import dev.skep.exec.Execution;
import dev.skep.expr.Column;
import dev.skep.syntax.tree.Statement;
import dev.skep.type.Field;
import dev.skep.vector.Batch;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One run of a statement, and the cursor over its rows. Any thread may cancel it or ask for its progress. */
public final class RunningStatement extends BatchCursor {
    private final Session session;
    private final StatementText statement;
    private final Map<String, String> overlay;
    private final Warnings warnings = new Warnings();
    private volatile @Nullable CommandContext context;
    private volatile @Nullable Stop stop;
    private volatile boolean closed;
    private @Nullable CompletableFuture<Boolean> timer;
    private @Nullable Throwable startFailure;
    private Result result = Result.NONE;
    private List<Column> columns = List.of();
    private int warningsTaken;

    /** Why the statement is to end early. */
    private record Stop(ErrorCode code, String reason) {}

    RunningStatement(Session session, StatementText statement, Map<String, String> overlay) {
        this.overlay = overlay;
        this.session = session;
        this.statement = statement;
    }

    /** Runs the statement: to its end, or for a query until its rows can be read. */
    public void start() {
        synchronized (session.turn) {
            session.open.add(this);
            if (isSessionCommand()) {
                run();
            } else {
                runOnDeepStack();
            }
        }
        if (startFailure != null) {
            throw fail(startFailure);
        }
        columns = Column.of(result.columns());
        if (columns.isEmpty()) {
            close();
        }
    }

    /** An interrupt of the caller cancels the statement. It never reaches the work, where it would close files. */
    private void runOnDeepStack() {
        CountDownLatch ended = new CountDownLatch(1);
        var _ = Execution.beside(() -> {
                    run();
                    return true;
                })
                .whenComplete((_, _) -> ended.countDown());
        boolean interrupted = false;
        while (ended.getCount() > 0) {
            try {
                ended.await();
            } catch (InterruptedException _) {
                interrupted = true;
                cancel();
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void run() {
        session.onBehalf(() -> Cancellation.during(this::execute, this::checkNotCancelled));
    }

    private void execute() {
        try {
            CommandContext started =
                    new CommandContext(session.state, session.variables.settingsWith(overlay), warnings);
            context = started;
            checkNotCancelled();
            result = isSessionCommand() ? session.setCommands.run(statement, warnings) : runParsed(started);
        } catch (SkepException e) {
            startFailure = namingVariable(e);
        } catch (RuntimeException | Error e) {
            startFailure = e;
        }
    }

    private SkepException namingVariable(SkepException failure) {
        Position place = failure.position();
        String undefined =
                place == null ? null : session.variables.undefinedIn(statement.sql(), place.start(), place.end());
        return undefined == null
                ? failure
                : new SkepException(failure.code(), place, failure.getMessage() + ". " + undefined);
    }

    private Result runParsed(CommandContext started) {
        String undefined = session.variables.undefinedIn(statement.sql(), 0, Integer.MAX_VALUE);
        if (undefined != null) {
            warnings.add(undefined);
        }
        Statement parsed = session.permitted(
                Commands.parse(statement.sql(), LanguageSettings.standardQuotes(started.settings())), started);
        Command command = Commands.of(parsed);
        if (session.state.isRehearsal()) {
            command.rehearse(started);
            return Result.NONE;
        }
        return command.run(started);
    }

    /** Whether this is SET or RESET. */
    public boolean isSessionCommand() {
        return SetCommands.handles(statement);
    }

    /** Whether Hive prints the result as it is, with no header and no time. */
    public boolean isPlainText() {
        return isSessionCommand() || statement.startsWith("dfs");
    }

    /** None, if the statement is not one that returns rows. */
    @Override
    public List<Column> columns() {
        return columns;
    }

    /** The number of rows that the statement inserted, updated or deleted. */
    public long changedRows() {
        return result.changedRows();
    }

    @Override
    public List<Field> fields() {
        return result.columns();
    }

    @Override
    public ZoneId zone() {
        return requireNonNull(context).functions().zone();
    }

    /** The memory that the statement holds for the rows that it keeps. */
    public long memoryBytes() {
        CommandContext started = context;
        return started == null ? 0 : started.execution().memory().used();
    }

    @Override
    public @Nullable Batch takeBatch() {
        try {
            while (true) {
                checkNotCancelled();
                Batch next = closed ? null : result.next();
                if (next == null) {
                    close();
                    return null;
                }
                if (next.size() > 0) {
                    return next;
                }
            }
        } catch (RuntimeException | Error e) {
            throw fail(e);
        }
    }

    /** Whether the next rows, or the end of the result, can be taken without waiting for the statement's threads. */
    public boolean isReady() {
        return result.isReady();
    }

    /** Stops or restarts the threads that make a query's rows. Rows that are ready can be taken either way. */
    public void setSuspended(boolean suspended) {
        requireNonNull(context).execution().setSuspended(suspended);
    }

    /** The warnings that have not been taken yet. They are held back until the end, as some of them count things. */
    public List<String> takeWarnings() {
        List<String> messages = closed ? warnings.messages() : List.of();
        List<String> fresh = messages.subList(Math.min(warningsTaken, messages.size()), messages.size());
        warningsTaken += fresh.size();
        return fresh;
    }

    /** How much of the work is done, from 0 to 1. */
    public double progress() {
        CommandContext started = context;
        return started == null ? 0 : Math.clamp(started.execution().progress(), 0, 1);
    }

    public void cancel() {
        cancel(new Stop(ErrorCode.CANCELLED, "the statement was cancelled"));
    }

    /** Cancels the statement if its result is still open after this long. Call it before {@link #start}. */
    public void cancelAfter(Duration limit) {
        timer = new CompletableFuture<Boolean>().completeOnTimeout(true, limit.toMillis(), TimeUnit.MILLISECONDS);
        var _ = timer.thenRun(() ->
                cancel(new Stop(ErrorCode.TIMED_OUT, "the statement timed out after " + limit.toSeconds() + " s")));
    }

    private void cancel(Stop asked) {
        if (!closed) {
            stop = asked;
            CommandContext started = context;
            if (started != null) {
                started.execution().cancel();
            }
        }
    }

    private void checkNotCancelled() {
        Stop asked = stop;
        if (asked != null) {
            throw new SkepException(ErrorCode.CANCELLED, asked.reason);
        }
    }

    private Failure fail(Throwable cause) {
        Stop asked = stop;
        Failure failure =
                Failure.of(asked == null ? cause : new SkepException(asked.code, asked.reason, cause), statement);
        try {
            close();
        } catch (RuntimeException e) {
            failure.addSuppressed(e);
        }
        return failure;
    }

    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        session.open.remove(this);
        if (timer != null) {
            timer.cancel(false);
        }
        try (CommandContext _ = context) {
            result.close();
        } catch (RuntimeException e) {
            throw Failure.of(e, statement);
        }
    }
}
