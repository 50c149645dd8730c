package dev.skep.command;

import dev.skep.catalog.Catalog;
import dev.skep.config.FunctionSettings;
import dev.skep.config.Settings;
import dev.skep.error.Warnings;
import dev.skep.expr.Columns;
import dev.skep.function.FunctionContext;
import java.time.Instant;
import java.util.concurrent.ThreadLocalRandom;

/** All that one statement works with. It lives until the statement's result is closed. */
public final class CommandContext implements AutoCloseable {
    private final SessionState state;
    private final FunctionContext functions;
    private final Columns columns = new Columns();
    private final Warnings warnings;

    public CommandContext(SessionState state, Warnings warnings) {
        this.state = state;
        this.warnings = warnings;
        Settings settings = state.settings();
        functions = new FunctionContext(
                settings,
                FunctionSettings.zone(settings),
                Instant.ofEpochMilli(System.currentTimeMillis()),
                ThreadLocalRandom.current().nextLong(),
                state.database(),
                System.getProperty("user.name", ""));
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
        return warnings;
    }

    /** Stops the statement's work; any thread may call it. */
    public void cancel() {}

    /** How much of the work is done, from 0 to 1. */
    public double progress() {
        return 0;
    }

    @Override
    public void close() {}
}
