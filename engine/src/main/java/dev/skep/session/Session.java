package dev.skep.session;

import static java.util.Objects.requireNonNull;

import dev.skep.command.SessionState;
import dev.skep.config.Settings;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * One user's view of a warehouse: settings, variables, the current database and temporary tables. Statements start one
 * at a time, and their results may then be read side by side. Every method reports trouble as a {@link Failure}.
 */
public final class Session implements AutoCloseable {
    final SessionState state;
    final SetCommands setCommands;
    final Object turn = new Object();
    final Set<RunningStatement> open = ConcurrentHashMap.newKeySet();
    private final Variables variables;

    /** The folder is not touched until a statement needs it. */
    public Session(Path warehouse) {
        state = new SessionState(warehouse);
        variables = new Variables(state);
        setCommands = new SetCommands(state, variables);
    }

    /** A statement that has not started yet, so that it can be cancelled at any time after. */
    public RunningStatement prepare(StatementText statement) {
        try {
            return new RunningStatement(this, statement.withSql(variables.substitute(statement.sql())));
        } catch (RuntimeException e) {
            throw Failure.of(e, statement);
        }
    }

    /** Gives a setting or a {@code hivevar:} variable the value that the session begins with. */
    public void set(String name, String value) {
        try {
            setCommands.configure(name, value);
        } catch (RuntimeException e) {
            throw Failure.of(e);
        }
    }

    public String substitute(String text) {
        try {
            return variables.substitute(text);
        } catch (RuntimeException e) {
            throw Failure.of(e);
        }
    }

    public String database() {
        return state.database();
    }

    public void use(String database) {
        try (RunningStatement use =
                new RunningStatement(this, new StatementText("USE `" + database.replace("`", "``") + "`"))) {
            use.start();
        } catch (Failure failure) {
            // The caller wrote no statement, so no place in one is shown.
            throw Failure.of(requireNonNull(failure.getCause()));
        }
    }

    public Settings settings() {
        return state.settings();
    }

    /** What the warehouse holds, for completion and for tools. */
    public Directory directory() {
        return new Directory(this);
    }

    /** Cancels what is running, and drops the temporary tables. */
    @Override
    public void close() {
        for (RunningStatement statement : open) {
            statement.cancel();
        }
        synchronized (turn) {
            try (state) {
                for (RunningStatement statement : open) {
                    statement.close();
                }
            } catch (RuntimeException e) {
                throw Failure.of(e);
            }
        }
    }
}
