package dev.skep.command;

import dev.skep.catalog.Catalog;
import dev.skep.config.FunctionSettings;
import dev.skep.config.Settings;
import dev.skep.error.Warnings;
import dev.skep.exec.Execution;
import dev.skep.expr.Columns;
import dev.skep.function.FunctionContext;
import java.time.Instant;
import java.util.concurrent.ThreadLocalRandom;

/** All that one statement works with. It lives until the statement's result is closed. */
public final class CommandContext implements AutoCloseable {
    private final SessionState state;
    private final FunctionContext functions;
    private final Columns columns = new Columns();
    private final Execution execution;

    public CommandContext(SessionState state, Warnings warnings) {
        this.state = state;
        Settings settings = state.settings();
        functions = new FunctionContext(
                settings,
                FunctionSettings.zone(settings),
                Instant.ofEpochMilli(System.currentTimeMillis()),
                ThreadLocalRandom.current().nextLong(),
                state.database(),
                System.getProperty("user.name", ""));
        execution = new Execution(functions, warnings);
    }

    public SessionState state() {
        return state;
    }

    public Catalog catalog() {
        return state.catalog();
    }

    public Settings settings() {
        return functions.settings();
    }

    /** The current database. */
    public String database() {
        return functions.database();
    }

    public FunctionContext functions() {
        return functions;
    }

    public Columns columns() {
        return columns;
    }

    public Warnings warnings() {
        return execution.warnings();
    }

    public Execution execution() {
        return execution;
    }

    @Override
    public void close() {
        execution.close();
    }
}
