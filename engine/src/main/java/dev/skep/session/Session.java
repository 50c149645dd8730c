package dev.skep.session;

import static java.util.Objects.requireNonNull;

import dev.skep.catalog.Catalog;
import dev.skep.command.CommandContext;
import dev.skep.command.Commands;
import dev.skep.command.SessionState;
import dev.skep.command.show.Report;
import dev.skep.config.LanguageSettings;
import dev.skep.config.Settings;
import dev.skep.error.SkepException;
import dev.skep.error.Warnings;
import dev.skep.storage.Confinement;
import dev.skep.storage.Disk;
import dev.skep.syntax.Parser;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Statement;
import dev.skep.type.Field;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One user's view of a warehouse: settings, variables, the current database and temporary tables. Statements start one
 * at a time, and their results may then be read side by side. Every method reports trouble as a {@link Failure}.
 */
public final class Session implements AutoCloseable {
    final SessionState state;
    final SetCommands setCommands;
    final Object turn = new Object();
    final Set<RunningStatement> open = ConcurrentHashMap.newKeySet();
    final Variables variables;
    private volatile @Nullable Confinement confinement;

    /** The folder is not touched until a statement needs it. */
    public Session(Path warehouse) {
        this(new SessionState(warehouse));
    }

    /** Loads the grammar and the catalog's driver on another thread, for a process that is about to need both. */
    public static void preload() {
        Thread.ofPlatform().daemon().name("skep-preload").start(() -> {
            var _ = Parser.isReserved("select");
            Catalog.loadDriver();
        });
    }

    /** The warehouse of a command that is given none. */
    public static Path defaultWarehouse() {
        String named = System.getenv("SKEP_WAREHOUSE");
        return Path.of(named == null || named.isEmpty() ? "skep-warehouse" : named);
    }

    /** A session on a warehouse that is about to be deleted, so that its commits need not wait for the disk. */
    public static Session throwaway(Path warehouse) {
        return new Session(new SessionState(warehouse, new Disk() {
            @Override
            public boolean isDurable() {
                return false;
            }
        }));
    }

    Session(SessionState state) {
        this.state = state;
        variables = new Variables(state);
        setCommands = new SetCommands(state, variables);
    }

    /** From here on, the session is a remote user's. What has been {@link #set} so far is the operator's. */
    public void confine(Confinement limits) {
        confinement = limits;
        variables.confine(limits.user());
    }

    /** Runs work that is done on the user's behalf. */
    void onBehalf(Runnable work) {
        Confinement limits = confinement;
        (limits == null ? work : limits.around(work)).run();
    }

    /** Answers a question on the user's behalf, between two statements. */
    <T> T ask(Supplier<T> question) {
        List<T> answer = new ArrayList<>(1);
        synchronized (turn) {
            onBehalf(() -> answer.add(question.get()));
        }
        return answer.getFirst();
    }

    /** The statement, if the user has statements of its kind. */
    Statement permitted(Statement statement, CommandContext context) {
        Confinement limits = confinement;
        if (limits != null) {
            RemoteRules.check(statement, limits, context);
        }
        return statement;
    }

    /** A statement that has not started yet, so that it can be cancelled at any time after. */
    public RunningStatement prepare(StatementText statement) {
        return prepare(statement, Map.of());
    }

    /** The same, with settings that hold for this statement alone. */
    public RunningStatement prepare(StatementText statement, Map<String, String> overlay) {
        try {
            return new RunningStatement(this, statement.withSql(variables.substitute(statement.sql())), overlay);
        } catch (RuntimeException e) {
            throw Failure.of(e, statement);
        }
    }

    /** Whether the statement is of a kind that returns rows, told without running it. */
    public boolean returnsRows(StatementText statement) {
        if (SetCommands.handles(statement)) {
            return statement.startsWith("set") && !statement.sql().contains("=");
        }
        try {
            Statement parsed = parse(statement);
            return parsed instanceof Statement.Select
                    || parsed instanceof Statement.Explain
                    || parsed instanceof Report;
        } catch (SkepException | StackOverflowError _) {
            // Running it will report a mistake, and what is too deep for this thread's stack is a query.
            return true;
        }
    }

    /** The columns of a query, told without running it. Other statements have none until they have run. */
    public List<Field> columnsOf(StatementText statement) {
        try {
            return SetCommands.handles(statement) || !(parse(statement) instanceof Statement.Select select)
                    ? List.of()
                    : ask(() -> columnsOf(select));
        } catch (RuntimeException | StackOverflowError e) {
            throw Failure.of(e, statement);
        }
    }

    private List<Field> columnsOf(Statement.Select select) {
        try (CommandContext context = new CommandContext(state, settings(), new Warnings())) {
            return context.analyzer().labels(context.analyzer().query(select.query()));
        }
    }

    private Statement parse(StatementText statement) {
        return Commands.parse(variables.substitute(statement.sql()), LanguageSettings.standardQuotes(settings()));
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

    public Path warehouse() {
        return state.warehouse();
    }

    public String database() {
        return state.database();
    }

    public void use(String database) {
        try (RunningStatement use =
                new RunningStatement(this, new StatementText("USE " + Identifier.quote(database)), Map.of())) {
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
