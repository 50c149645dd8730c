package dev.skep.catalog;

import static dev.skep.catalog.store.Store.SEPARATOR;
import static dev.skep.catalog.store.Store.WAREHOUSE;

import dev.skep.catalog.commit.Warehouse;
import dev.skep.catalog.store.Decoder;
import dev.skep.catalog.store.Encoder;
import dev.skep.catalog.store.Section;
import dev.skep.catalog.store.Store;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.storage.Folders;
import dev.skep.storage.Locations;
import dev.skep.storage.Mounts;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Which tables use which folders, and so which folders no statement may empty. */
final class FolderClaims {
    /** Stands for the table when a folder is emptied on behalf of none. */
    static final long NO_TABLE = 0;

    private record Landmark(Path path, String name) {}

    private final Warehouse warehouse;
    private final Store store;
    private List<Landmark> landmarks = List.of();

    FolderClaims(Warehouse warehouse) {
        this.warehouse = warehouse;
        this.store = warehouse.store();
    }

    /** Records the folder of a table, or of a partition that is not in its usual place. */
    void claim(Path folder, Table table, String partition) {
        if (!table.isTemporary()) {
            Encoder claim = new Encoder().number(table.id()).flag(table.ownsData() && partition.isEmpty());
            store.put(
                    WAREHOUSE,
                    Section.FOLDER,
                    key(folder, table, partition),
                    claim.text(table.qualifiedName()).toBytes());
        }
    }

    void release(Path folder, Table table, String partition) {
        if (!table.isTemporary()) {
            store.delete(WAREHOUSE, Section.FOLDER, key(folder, table, partition));
        }
    }

    private String key(Path folder, Table table, String partition) {
        return warehouse.stored(Mounts.real(folder)) + SEPARATOR + table.id() + SEPARATOR + partition;
    }

    /** Refuses to let a table empty a folder that holds something that is not the table's. */
    void checkMayEmpty(Path folder, long table) {
        refuseToEmpty(folder, precious(folder, table));
    }

    static void refuseToEmpty(Path folder, Optional<String> held) {
        if (held.isPresent()) {
            throw new SkepException(
                    ErrorCode.INVALID_STATEMENT,
                    "refusing to remove the files in " + folder + ": it holds " + held.get());
        }
    }

    /** What must not be lost with a folder. A table that only reads the very same folder does not count. */
    Optional<String> precious(Path folder, long table) {
        Path real = Mounts.real(folder);
        Optional<String> landmark = landmarkIn(real);
        if (landmark.isPresent()) {
            return landmark;
        }
        if (table >= 0 && isReserved(real)) {
            return Optional.of("the warehouse's own files");
        }
        String key = warehouse.stored(real);
        if (table == NO_TABLE && !Folders.entries(real).isEmpty()) {
            for (Path parent = real.getParent(); parent != null; parent = parent.getParent()) {
                Optional<String> owner = otherTable(warehouse.stored(parent) + SEPARATOR, table, true);
                if (owner.isPresent()) {
                    return Optional.of("files of " + owner.get());
                }
            }
        }
        return otherTable(key + "/", table, false).or(() -> otherTable(key + SEPARATOR, table, true));
    }

    /** The warehouse, the working directory or the home directory, if the real path holds one. */
    Optional<String> landmarkIn(Path real) {
        for (Landmark landmark : landmarks()) {
            if (landmark.path.startsWith(real)) {
                return Optional.of(landmark.name);
            }
        }
        return Optional.empty();
    }

    /** Whether a path is inside the folder of the catalog, the journal and the trash. */
    boolean isReserved(Path path) {
        return !Locations.isRemote(path)
                && Path.of(warehouse.stored(Mounts.real(path)))
                        .startsWith(warehouse.system().getFileName());
    }

    /** A partition of the same table that has claimed a folder below this one's or, with {@code orSame}, this one's. */
    Optional<String> otherPartition(Partition partition, Table table, boolean orSame) {
        String key = warehouse.stored(Mounts.real(partition.folder()));
        for (String prefix : orSame ? List.of(key + "/", key + SEPARATOR) : List.of(key + "/")) {
            for (Store.Entry entry : store.scan(WAREHOUSE, Section.FOLDER, prefix)) {
                String name = entry.key().substring(entry.key().lastIndexOf(SEPARATOR) + 1);
                if (new Decoder(entry.value()).number() == table.id()
                        && !name.isEmpty()
                        && !name.equals(partition.name())) {
                    return Optional.of("the partition " + name);
                }
            }
        }
        return Optional.empty();
    }

    private Optional<String> otherTable(String prefix, long table, boolean ownersOnly) {
        for (Store.Entry entry : store.scan(WAREHOUSE, Section.FOLDER, prefix)) {
            Decoder claim = new Decoder(entry.value());
            long id = claim.number();
            boolean owns = claim.flag();
            String name = claim.text();
            if (id != table && (owns || !ownersOnly) && exists(name, id)) {
                return Optional.of("the table '" + name + "'");
            }
        }
        return Optional.empty();
    }

    /** A claim outlives its table if a symbolic link has changed the folder's real path meanwhile. */
    private boolean exists(String table, long id) {
        byte[] stored = store.get(WAREHOUSE, Section.TABLE, table.replace(".", SEPARATOR));
        return stored != null && StoredDefinitions.table(stored, warehouse).id() == id;
    }

    private List<Landmark> landmarks() {
        if (landmarks.isEmpty()) {
            landmarks = List.of(
                    new Landmark(Mounts.real(warehouse.root()), "the warehouse"),
                    new Landmark(Mounts.real(Path.of("").toAbsolutePath()), "the working directory"),
                    new Landmark(
                            Mounts.real(Path.of(System.getProperty("user.home")).toAbsolutePath()),
                            "the home directory"));
        }
        return landmarks;
    }
}
