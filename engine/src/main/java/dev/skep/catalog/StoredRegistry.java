package dev.skep.catalog;

import static dev.skep.catalog.store.Store.SEPARATOR;
import static dev.skep.catalog.store.Store.WAREHOUSE;

import dev.skep.catalog.commit.Warehouse;
import dev.skep.catalog.store.Section;
import dev.skep.catalog.store.Store;
import dev.skep.storage.RecentlyUsed;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/** Definitions in the store: the warehouse's, or the session's, which are only tables. */
final class StoredRegistry implements Registry {
    private static final int DECODED_TABLES = 256;

    private final Warehouse warehouse;
    private final Store store;
    private final FolderClaims claims;
    private final long owner;

    /** A statement looks a table up several times, and the next one mostly wants the same. */
    private final RecentlyUsed<ByteBuffer, Table> decoded = new RecentlyUsed<>(DECODED_TABLES);

    StoredRegistry(Warehouse warehouse, FolderClaims claims, long owner) {
        this.owner = owner;
        this.warehouse = warehouse;
        this.store = warehouse.store();
        this.claims = claims;
    }

    @Override
    public List<String> databaseNames() {
        SortedSet<String> names = new TreeSet<>(List.of(Database.DEFAULT));
        addNames(Section.DATABASE, "", names);
        return List.copyOf(names);
    }

    @Override
    public Optional<Database> database(String name) {
        byte[] stored = store.get(WAREHOUSE, Section.DATABASE, name);
        if (stored != null) {
            return Optional.of(StoredDefinitions.database(stored, warehouse));
        }
        return name.equals(Database.DEFAULT)
                ? Optional.of(new Database(
                        name, "Default Hive database", warehouse.root(), null, new Owner("public", "ROLE"), Map.of()))
                : Optional.empty();
    }

    @Override
    public void put(Database database) {
        store.put(WAREHOUSE, Section.DATABASE, database.name(), StoredDefinitions.encode(database, warehouse));
    }

    @Override
    public void delete(Database database) {
        store.delete(WAREHOUSE, Section.DATABASE, database.name());
    }

    @Override
    public List<String> functionNames(String database) {
        SortedSet<String> names = new TreeSet<>();
        addNames(Section.FUNCTION, key(database, ""), names);
        return List.copyOf(names);
    }

    @Override
    public Optional<StoredFunction> function(String database, String name) {
        return Optional.ofNullable(store.get(WAREHOUSE, Section.FUNCTION, key(database, name)))
                .map(StoredDefinitions::function);
    }

    @Override
    public void add(StoredFunction function) {
        store.put(
                WAREHOUSE,
                Section.FUNCTION,
                key(function.database(), function.name()),
                StoredDefinitions.encode(function));
    }

    @Override
    public void remove(StoredFunction function) {
        store.delete(WAREHOUSE, Section.FUNCTION, key(function.database(), function.name()));
    }

    @Override
    public List<String> tableNames(String database) {
        SortedSet<String> names = new TreeSet<>();
        addNames(Section.TABLE, key(database, ""), names);
        return List.copyOf(names);
    }

    private void addNames(Section section, String prefix, SortedSet<String> names) {
        for (Store.Entry entry : store.scan(owner, section, prefix)) {
            names.add(entry.key().substring(prefix.length()));
        }
    }

    @Override
    public Optional<Table> table(String database, String name) {
        byte[] stored = store.get(owner, Section.TABLE, key(database, name));

        return stored == null
                ? Optional.empty()
                : Optional.of(decoded.get(ByteBuffer.wrap(stored), () -> StoredDefinitions.table(stored, warehouse)));
    }

    @Override
    public List<Table> children(Table parent) {
        String prefix = key(parent.database(), parent.name()) + SEPARATOR;
        List<Table> children = new ArrayList<>();
        for (Store.Entry entry : store.scan(WAREHOUSE, Section.REFERENCE, prefix)) {
            byte[] stored = store.get(WAREHOUSE, Section.TABLE, entry.key().substring(prefix.length()));
            if (stored != null) {
                children.add(StoredDefinitions.table(stored, warehouse));
            }
        }
        return children;
    }

    @Override
    public void add(Table table) {
        store.put(
                owner, Section.TABLE, key(table.database(), table.name()), StoredDefinitions.encode(table, warehouse));
        if (!table.isView()) {
            claims.claim(table.folder(), table, "");
        }
        for (String reference : references(table)) {
            store.put(WAREHOUSE, Section.REFERENCE, reference, Store.NOTHING);
        }
    }

    @Override
    public void remove(Table table) {
        store.delete(owner, Section.TABLE, key(table.database(), table.name()));
        if (!table.isView()) {
            claims.release(table.folder(), table, "");
        }
        for (String reference : references(table)) {
            store.delete(WAREHOUSE, Section.REFERENCE, reference);
        }
    }

    private static List<String> references(Table table) {
        List<String> references = new ArrayList<>();
        for (TableConstraint constraint : table.constraints()) {
            TableConstraint.Parent parent = constraint.parent();
            if (parent != null && !table.isTemporary()) {
                references.add(
                        key(parent.database(), parent.table()) + SEPARATOR + key(table.database(), table.name()));
            }
        }
        if (table.view() != null) {
            for (String source : table.view().sources()) {
                references.add(source.replace(".", SEPARATOR) + SEPARATOR + key(table.database(), table.name()));
            }
        }
        return references;
    }

    @Override
    public PartitionEntries partitions(Table table) {
        return new StoredPartitions(warehouse, claims, table);
    }

    @Override
    public Path home() {
        return warehouse.root();
    }

    @Override
    public boolean keepsHistory() {
        return owner == WAREHOUSE;
    }

    private static String key(String database, String name) {
        return database + SEPARATOR + name;
    }
}
