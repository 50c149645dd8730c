package dev.skep.catalog;

import dev.skep.catalog.commit.Staging;
import dev.skep.catalog.commit.Warehouse;
import dev.skep.catalog.store.Store;
import dev.skep.config.MetastoreSettings;
import dev.skep.config.Settings;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.error.Spelling;
import dev.skep.error.Warnings;
import dev.skep.module.OptionalModule;
import dev.skep.storage.Disk;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One session's view of a warehouse, with its temporary tables. Nothing is opened until it is needed. One thread uses
 * it at a time.
 */
public final class Catalog implements AutoCloseable {
    private final Path root;
    private final Disk disk;
    private @Nullable Entries entries;
    private @Nullable Staging temporaryTables;
    private Settings settings = Settings.DEFAULTS;
    private @Nullable Metastore metastore;

    public Catalog(Path warehouse) {
        this(warehouse, new Disk());
    }

    public Catalog(Path warehouse, Disk disk) {
        this.root = warehouse.toAbsolutePath().normalize();
        this.disk = disk;
    }

    /** Does what opening any catalog begins with, and touches no file. */
    public static void loadDriver() {
        Store.loadDriver();
    }

    public Path warehouse() {
        return root;
    }

    synchronized Entries entries() {
        if (entries == null) {
            entries = Entries.of(new Warehouse(root, disk));
        }
        // A rehearsal stays off the network.
        if (settings.get(MetastoreSettings.URIS).isBlank() || disk.isDryRun()) {
            return entries;
        }
        if (metastore == null) {
            metastore = OptionalModule.ESTATE.load(Metastore.Connector.class).open(settings);
        }
        return entries.over(metastore);
    }

    /** Begins a statement, which sees the metastore that its settings name, if any, as it is from now on. */
    public synchronized void configure(Settings changed) {
        if (!changed.get(MetastoreSettings.URIS).equals(settings.get(MetastoreSettings.URIS))) {
            disconnect();
        }
        settings = changed;
        if (metastore != null) {
            metastore.configure(changed);
            metastore.refresh();
        }
    }

    private void disconnect() {
        if (metastore != null) {
            metastore.close();
            metastore = null;
        }
    }

    /** The folder in which a database without a LOCATION gets its own. */
    public Path home() {
        return entries().lasting().home();
    }

    public List<String> databaseNames() {
        return entries().lasting().databaseNames();
    }

    public Optional<Database> findDatabase(String name) {
        return name.equals(InformationSchema.NAME)
                ? Optional.of(new Database(name, null, root, null, Owner.currentUser(), Map.of()))
                : entries().lasting().database(name);
    }

    /** Fails with NOT_FOUND. */
    public Database database(String name) {
        Optional<Database> database = findDatabase(name);
        if (database.isEmpty()) {
            throw new SkepException(
                    ErrorCode.NOT_FOUND,
                    "database '" + name + "' does not exist" + Spelling.didYouMean(name, databaseNames()));
        }
        return database.get();
    }

    /** Tables and views, temporary ones included, in order. */
    public List<String> tableNames(String database) {
        if (database.equals(InformationSchema.NAME)) {
            return InformationSchema.tableNames();
        }
        SortedSet<String> names = new TreeSet<>(entries().lasting().tableNames(database));
        names.addAll(entries().temporary().tableNames(database));
        return List.copyOf(names);
    }

    /** The definitions of {@link #tableNames}. */
    public List<Table> tables(String database) {
        return tables(database, _ -> true);
    }

    /** The definitions of those of {@link #tableNames} that pass a test. */
    public List<Table> tables(String database, Predicate<String> wanted) {
        if (database.equals(InformationSchema.NAME)) {
            return tableNames(database).stream()
                    .filter(wanted)
                    .flatMap(name -> InformationSchema.definition(name).stream())
                    .toList();
        }
        SortedMap<String, Table> tables = new TreeMap<>();
        for (Registry registry : List.of(entries().lasting(), entries().temporary())) {
            registry.tables(
                            database,
                            registry.tableNames(database).stream()
                                    .filter(wanted)
                                    .toList())
                    .forEach(table -> tables.put(table.name(), table));
        }
        return List.copyOf(tables.values());
    }

    /** A temporary table hides a lasting one of its name. */
    public Optional<Table> findTable(String database, String name) {
        Optional<Table> temporary = findTable(database, name, true);
        return temporary.isPresent() ? temporary : findTable(database, name, false);
    }

    /** Looks only among the temporary tables, or only among the others. */
    public Optional<Table> findTable(String database, String name, boolean temporary) {
        return database.equals(InformationSchema.NAME)
                ? InformationSchema.definition(name)
                : (temporary ? entries().temporary() : entries().lasting()).table(database, name);
    }

    /** Fails with NOT_FOUND. */
    public Table table(String database, String name) {
        Optional<Table> table = findTable(database, name);
        if (table.isEmpty()) {
            throw new SkepException(
                    ErrorCode.NOT_FOUND,
                    "table '" + name + "' is not in database '"
                            + database(database).name() + "'" + Spelling.didYouMean(name, tableNames(database)));
        }
        return table.get();
    }

    /** A database's permanent functions, in order. */
    public List<String> functionNames(String database) {
        return entries().lasting().functionNames(database);
    }

    public Optional<StoredFunction> findFunction(String database, String name) {
        return entries().lasting().function(database, name);
    }

    /** The tables that have a foreign key to the given one, and the views that read it. */
    public List<Table> children(Table parent) {
        return parent.isTemporary() ? List.of() : entries().lasting().children(parent);
    }

    /** Lets snapshots list an {@link Table#unlisted} table, until another of its name is attached. */
    public void attach(Table table, List<Partition> partitions) {
        Entries open = entries();
        open.temporary()
                .table(table.database(), table.name())
                .ifPresent(earlier -> open.warehouse().store().deleteAll(earlier.id()));
        open.temporary().add(table);
        partitions.forEach(open.partitions(table)::add);
    }

    /** A new place for a temporary table, which is deleted when the session ends or dies. */
    public synchronized Path newTemporaryFolder() {
        if (temporaryTables == null) {
            temporaryTables = new Staging(entries().warehouse());
        }
        return temporaryTables.newPath(systemFolder());
    }

    /** The folder of the warehouse's own files. */
    public Path systemFolder() {
        return entries().warehouse().system();
    }

    /** Holds off every commit until it is closed, by the same thread. Snapshots may nest, also inside a change. */
    public Snapshot snapshot() {
        return new Snapshot(entries());
    }

    /** Starts a write. Close any snapshot before committing it. */
    public Transaction begin(Settings settings, Warnings warnings) {
        return new Transaction(entries(), settings, warnings);
    }

    @Override
    public synchronized void close() {
        disconnect();
        if (temporaryTables != null) {
            temporaryTables.close();
            temporaryTables = null;
        }
        if (entries != null) {
            entries.warehouse().close();
            entries = null;
        }
    }
}
