package dev.skep.catalog.commit;

import dev.skep.catalog.store.Store;
import dev.skep.storage.Disk;
import dev.skep.storage.Locations;
import dev.skep.storage.LockFile;
import dev.skep.storage.Mounts;
import dev.skep.storage.Trash;
import java.nio.file.Files;
import java.nio.file.Path;

/** An open warehouse folder: its store, its lock and the places under {@code .skep}. */
public final class Warehouse implements AutoCloseable {
    /** The name of the folder of the catalog, the journal and the trash. */
    public static final String SYSTEM = ".skep";

    private static final String CATALOG = "catalog.db";

    private final Path root;
    private final Path realRoot;
    private final Path system;
    private final Disk disk;
    private final LockFile lock;
    private final Store store;
    private final Journal journal;

    /** Creates the warehouse if there is none. */
    public Warehouse(Path root, Disk disk) {
        this.root = root;
        this.system = root.resolve(SYSTEM);
        this.disk = disk;
        disk.createFolders(system);
        this.realRoot = Mounts.real(root);
        this.lock = LockFile.open(system.resolve("lock"));
        try {
            this.store = openStore(system.resolve(CATALOG), disk, lock);
        } catch (RuntimeException e) {
            lock.close();
            throw e;
        }
        this.journal = new Journal(this, system.resolve("journal"));
        Trash.register(trash());
    }

    /** Gives an empty folder the catalog of a warehouse, which is only read. Without one, there is nothing to do. */
    public static void copyCatalog(Path from, Path to) {
        Path source = from.resolve(SYSTEM).resolve(CATALOG);
        if (Files.exists(source)) {
            Disk disk = new Disk();
            disk.createFolders(to.resolve(SYSTEM));
            try (Store store = new Store(source, disk)) {
                store.copyTo(to.resolve(SYSTEM).resolve(CATALOG));
            }
        }
    }

    private static Store openStore(Path file, Disk disk, LockFile lock) {
        Store store = new Store(file, disk);
        try {
            if (!store.isCurrent()) {
                lock.lockExclusive();
                try {
                    store.migrate();
                } finally {
                    lock.unlockExclusive();
                }
            }
            return store;
        } catch (RuntimeException e) {
            store.close();
            throw e;
        }
    }

    /** Keeps commits out until {@link #unlockShared}, having first cleared up after a writer that died. */
    public void lockShared() {
        boolean nested = lock.isHeld();
        lock.lockShared();
        while (!nested && journal.exists()) {
            lock.unlockShared();
            lock.lockExclusive();
            try {
                journal.recover();
            } finally {
                lock.unlockExclusive();
            }
            lock.lockShared();
        }
        try {
            store.beginQuiet();
        } catch (RuntimeException e) {
            lock.unlockShared();
            throw e;
        }
    }

    public void unlockShared() {
        store.endQuiet();
        lock.unlockShared();
    }

    /** A path as it is stored: relative if it is inside the warehouse, so that the warehouse can be moved. */
    public String stored(Path path) {
        if (path.startsWith(root)) {
            return root.relativize(path).toString();
        }
        return (path.startsWith(realRoot) ? realRoot.relativize(path) : path).toString();
    }

    public Path resolve(String stored) {
        return Locations.isRemote(stored) ? Locations.path(stored) : root.resolve(stored);
    }

    public Path root() {
        return root;
    }

    /** The folder of all that is not table data. */
    public Path system() {
        return system;
    }

    public Store store() {
        return store;
    }

    Path trash() {
        return system.resolve("trash");
    }

    Path staging() {
        return system.resolve("staging");
    }

    Disk disk() {
        return disk;
    }

    LockFile lock() {
        return lock;
    }

    Journal journal() {
        return journal;
    }

    @Override
    public void close() {
        Trash.unregister(trash());
        try (lock) {
            store.close();
        }
    }
}
