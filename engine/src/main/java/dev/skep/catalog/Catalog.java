package dev.skep.catalog;

import dev.skep.config.Settings;
import dev.skep.error.SkepException;
import dev.skep.error.Warnings;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** One session's view of a warehouse, with its temporary tables. Nothing is opened until it is needed. */
public final class Catalog implements AutoCloseable {
    private final Path warehouse;

    public Catalog(Path warehouse) {
        this.warehouse = warehouse.toAbsolutePath().normalize();
    }

    public Path warehouse() {
        return warehouse;
    }

    public List<String> databaseNames() {
        throw SkepException.notSupported("the catalog");
    }

    public Optional<Database> findDatabase(String name) {
        throw SkepException.notSupported("the catalog");
    }

    /** Fails with NOT_FOUND. */
    public Database database(String name) {
        throw SkepException.notSupported("the catalog");
    }

    /** Tables and views, temporary ones included, in order. */
    public List<String> tableNames(String database) {
        throw SkepException.notSupported("the catalog");
    }

    /** A temporary table hides a lasting one of its name. */
    public Optional<Table> findTable(String database, String name) {
        throw SkepException.notSupported("the catalog");
    }

    /** Fails with NOT_FOUND. */
    public Table table(String database, String name) {
        throw SkepException.notSupported("the catalog");
    }

    /** Holds off every commit until it is closed, by the same thread. Snapshots may nest. */
    public Snapshot snapshot() {
        throw SkepException.notSupported("the catalog");
    }

    /** Starts a write. Close any snapshot before committing it. */
    public Transaction begin(Settings settings, Warnings warnings) {
        throw SkepException.notSupported("the catalog");
    }

    @Override
    public void close() {}
}
