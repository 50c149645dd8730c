package dev.skep.catalog;

import dev.skep.catalog.commit.Commit;
import dev.skep.catalog.commit.Staging;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.format.FileSchema;
import dev.skep.storage.DataFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a transaction does to one table. Any thread may call it. Partitions go by name, which is "" for a table that has
 * none; one that is touched or given files is created if it is missing.
 */
public final class TableWrite {

    private final Entries entries;
    private final Staging staging;
    private final Table table;
    private final PartitionEntries stored;
    private final Map<String, PartitionWrite> partitions = new TreeMap<>();
    private final IdentityHashMap<Storage, FileSchema> schemas = new IdentityHashMap<>();
    private @Nullable Set<String> expectedPartitions;

    TableWrite(Entries entries, Staging staging, Table table) {
        this.entries = entries;
        this.staging = staging;
        this.table = table;
        entries.registryOf(table).checkWritable(table);
        this.stored = entries.partitions(table);
    }

    /** A path to write a new file at. The commit syncs the file. */
    public Path stage() {
        return staging.newPath(table.folder());
    }

    /** What files added to the partition must be written with: its own format, unless it is new or overwritten. */
    public synchronized FileSchema schema(String partition) {
        PartitionWrite write = of(partition);
        if (write.overwritten) {
            return schemaOf(table.storage());
        }
        if (write.promised == null) {
            write.promised =
                    schemaOf(stored.find(partition).map(Partition::storage).orElse(table.storage()));
        }
        return write.promised;
    }

    /**
     * Adds a staged file, or moves in a file from anywhere else.
     *
     * @param name such as {@code 000003_0.gz}; the commit inserts {@code _copy_N} if the name has been used
     * @param figures exact, for the manifest
     */
    public synchronized void add(String partition, Path file, String name, byte @Nullable [] figures) {
        touch(partition);
        of(partition).added.add(new PartitionWrite.Added(file.toAbsolutePath(), name, figures));
    }

    /** Makes sure that the partition exists. */
    public synchronized void touch(String partition) {
        of(partition).touched = true;
    }

    /** Retires the files and sketches that the partition has at the commit. */
    public synchronized void overwrite(String partition) {
        PartitionWrite write = of(partition);
        if (write.promised != null && !write.promised.equals(schemaOf(table.storage()))) {
            throw new SkepException(
                    ErrorCode.INVALID_STATEMENT,
                    "partition " + partition + " of table '" + table.qualifiedName()
                            + "' is given rows in its older layout, and then overwritten with the table's. Put the INSERT OVERWRITE first");
        }
        write.touched = true;
        write.overwritten = true;
    }

    /** Leaves an overwritten partition its own columns, as Hive does when files are loaded as they are. */
    public synchronized void keepColumns(String partition) {
        of(partition).keepsColumns = true;
    }

    /** Retires one listed file. The commit fails with CONFLICT if it is gone or changed. */
    public synchronized void retire(String partition, DataFile file) {
        of(partition).retired.add(file);
    }

    /** Makes the commit fail with CONFLICT unless the partition still has exactly the files that were first read. */
    public synchronized void expect(String partition, List<DataFile> files) {
        PartitionWrite write = of(partition);
        if (write.expected == null) {
            write.expected = files;
        }
    }

    /** Makes the commit fail with CONFLICT if the table has gained a partition besides these. */
    public synchronized void expectPartitions(Collection<String> names) {
        expectedPartitions = Set.copyOf(names);
    }

    /** Keeps figures for a file that is already in the partition. */
    public synchronized void record(String partition, DataFile file, byte[] figures) {
        of(partition).recorded.put(file, figures);
    }

    /** Replaces the partition's sketches at the commit. The function gets null if there are none, and may return it. */
    public synchronized void updateSketches(String partition, Function<byte @Nullable [], byte @Nullable []> update) {
        of(partition).sketchUpdates.add(update);
    }

    private PartitionWrite of(String partition) {
        return partitions.computeIfAbsent(partition, _ -> new PartitionWrite());
    }

    private FileSchema schemaOf(Storage storage) {
        return schemas.computeIfAbsent(storage, table::schema);
    }

    List<Path> addedFiles() {
        List<Path> files = new ArrayList<>();
        for (PartitionWrite write : partitions.values()) {
            for (PartitionWrite.Added added : write.added) {
                files.add(added.file());
            }
        }
        return files;
    }

    void apply(CatalogEditor editor, Commit commit) {
        new TableCommit(entries, commit, table, partitions, this::schemaOf).apply(editor, expectedPartitions);
    }
}
