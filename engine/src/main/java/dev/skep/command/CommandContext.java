package dev.skep.command;

import dev.skep.analyze.Analyzer;
import dev.skep.catalog.Catalog;
import dev.skep.catalog.CatalogEditor;
import dev.skep.catalog.Database;
import dev.skep.catalog.Listing;
import dev.skep.catalog.Table;
import dev.skep.catalog.Transaction;
import dev.skep.config.FunctionSettings;
import dev.skep.config.Settings;
import dev.skep.error.SkepException;
import dev.skep.error.Warnings;
import dev.skep.exec.Execution;
import dev.skep.expr.Columns;
import dev.skep.function.FunctionContext;
import dev.skep.optimize.Optimizer;
import dev.skep.optimize.estimate.Estimates;
import dev.skep.plan.Plan;
import dev.skep.storage.Confinement;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.TableName;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** All that one statement works with. It lives until the statement's result is closed. */
public final class CommandContext implements AutoCloseable {
    private final SessionState state;
    private final FunctionContext functions;
    private final Columns columns = new Columns();
    private final Execution execution;
    private @Nullable Optimizer optimizer;
    private final SessionEnvironment environment = new SessionEnvironment(this);
    private @Nullable Analyzer analyzer;

    public CommandContext(SessionState state, Warnings warnings) {
        this(state, state.settings(), warnings);
    }

    public CommandContext(SessionState state, Settings settings, Warnings warnings) {
        this.state = state;
        state.refresh();
        functions = new FunctionContext(
                settings,
                FunctionSettings.zone(settings),
                Instant.ofEpochMilli(System.currentTimeMillis()),
                ThreadLocalRandom.current().nextLong(),
                state.database(),
                Confinement.currentUser());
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

    /** The database that a statement names, which must exist. */
    public Database database(Identifier name) {
        try {
            return catalog().database(name.name());
        } catch (SkepException e) {
            throw e.at(name.position());
        }
    }

    /** The table or view that a statement names, which must exist. */
    public Table table(TableName name) {
        try {
            return catalog().table(name.databaseOr(database()), name.name());
        } catch (SkepException e) {
            throw e.at(name.position());
        }
    }

    /** Commits a change of definitions. No one else changes the catalog while it is worked out. */
    public Result edit(Consumer<CatalogEditor> edit) {
        try (Transaction transaction = catalog().begin(settings(), warnings())) {
            transaction.edit(edit);
            transaction.commit();
        }
        return Result.NONE;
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

    public Analyzer analyzer() {
        if (analyzer == null) {
            analyzer = new Analyzer(environment, columns);
        }
        return analyzer;
    }

    /** The tables and views that the analyzer has looked up. */
    public Collection<Table> tablesRead() {
        return environment.tablesRead();
    }

    public Plan optimize(Plan plan) {
        return optimize(List.of(plan)).getFirst();
    }

    /** Optimizes plans together, as they may share rows. */
    public List<Plan> optimize(List<Plan> plans) {
        return optimizer().optimize(plans);
    }

    /** For the nodes of plans that {@link #optimize} has made. */
    public Estimates estimates() {
        return optimizer().estimates();
    }

    /** What the plans that {@link #optimize} has made so far depend on in a table. Null if none reads it. */
    public @Nullable List<Listing> listed(Table table) {
        return optimizer().listed(table);
    }

    private Optimizer optimizer() {
        if (optimizer == null) {
            optimizer = new Optimizer(catalog(), functions, columns);
        }
        return optimizer;
    }

    public Execution execution() {
        return execution;
    }

    @Override
    public void close() {
        execution.close();
    }
}
