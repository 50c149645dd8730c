package dev.skep.catalog;

import dev.skep.catalog.commit.Commit;
import dev.skep.catalog.commit.Staging;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.format.FileSchema;
import dev.skep.format.SerDe;
import dev.skep.storage.DataFile;
import dev.skep.storage.Folders;
import dev.skep.storage.Locations;
import dev.skep.type.Field;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a transaction does to one table. Any thread may call it. Partitions go by name, which is "" for a table that has
 * none; one that is touched or given files is created if it is missing.
 */
public final class TableWrite {
    private static final Set<SerDe> BINARY_SERDES = Set.of(SerDe.LAZY_BINARY, SerDe.BINARY_COLUMNAR);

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

    /** Makes the commit fail with CONFLICT unless the partition still has exactly the files that were read. */
    public synchronized void expect(String partition, List<DataFile> files) {
        of(partition).expected = files;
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

    void apply(Commit commit) {
        Table current = entries.current(table);
        if (!current.schema().equals(table.schema()) || !current.constraints().equals(table.constraints())) {
            throw Entries.altered(table);
        }
        PartitionEntries now = entries.partitions(current);
        if (expectedPartitions != null) {
            for (Partition partition : now.all()) {
                if (!expectedPartitions.contains(partition.name())) {
                    throw conflict(partition.name());
                }
            }
        }
        boolean removes = false;
        for (PartitionWrite write : partitions.values()) {
            removes |= write.overwritten || !write.retired.isEmpty();
        }
        Change.about(entries, commit, current, removes ? Commit.Removal.TO_TRASH : Commit.Removal.NOTHING);
        Manifests manifests = entries.manifests(current);
        checkWhatWasRead(now);
        if (Locations.isRemote(table.folder())) {
            commit.files()
                    .seen()
                    .lookInto(partitions.keySet().stream()
                            .map(table.folder()::resolve)
                            .toList());
        }
        for (Map.Entry<String, PartitionWrite> entry : partitions.entrySet()) {
            apply(entry.getKey(), entry.getValue(), now, manifests, commit);
        }
        if (partitions.values().stream().anyMatch(PartitionWrite::changesRows)
                && TableProperties.hasFigures(current.properties())) {
            entries.registryOf(current)
                    .add(current.withProperties(TableProperties.withoutFigures(current.properties())));
        }
    }

    /** The folders are listed together, which is quicker if they are remote. */
    private void checkWhatWasRead(PartitionEntries now) {
        List<String> names = new ArrayList<>();
        List<Path> folders = new ArrayList<>();
        for (Map.Entry<String, PartitionWrite> entry : partitions.entrySet()) {
            if (!entry.getValue().hasRead()) {
                continue;
            }
            Optional<Partition> partition = now.find(entry.getKey());
            if (partition.isPresent()) {
                names.add(entry.getKey());
                folders.add(partition.get().folder());
            } else if (!entry.getValue().findsWhatItRead(List.of())) {
                throw conflict(entry.getKey());
            }
        }
        List<List<DataFile>> files = Folders.list(folders);
        for (int i = 0; i < names.size(); i++) {
            if (!of(names.get(i)).findsWhatItRead(files.get(i))) {
                throw conflict(names.get(i));
            }
        }
    }

    private void apply(String name, PartitionWrite write, PartitionEntries now, Manifests manifests, Commit commit) {
        Partition before = now.find(name).orElse(null);
        if (before == null && !write.touched) {
            return;
        }
        Partition partition = before == null ? Partition.of(table, name) : before;
        if (write.overwritten) {
            entries.claims().checkMayEmpty(partition.folder(), table.id());
            FolderClaims.refuseToEmpty(partition.folder(), now.neighbourIn(partition, false));
            Storage own = partition.storage();
            partition = partition.withStorage(
                    write.keepsColumns && !own.columns().equals(table.columns())
                            ? table.storage().withColumns(own.columns(), own.comments())
                            : table.storage());
        } else if (!write.added.isEmpty()
                && write.promised != null
                && !write.promised.equals(schemaOf(partition.storage()))) {
            throw conflict(name);
        }
        for (DataFile file : write.retired) {
            checkNotAnotherTables(file, partition);
        }
        if (write.changesRows() && !write.overwritten) {
            checkColumns(name, schemaOf(partition.storage()), !write.retired.isEmpty());
        }
        if (write.changesRows() || !write.recorded.isEmpty()) {
            partition = partition.withProperties(TableProperties.withoutFigures(partition.properties()));
        }
        if (table.isPartitioned() && !partition.equals(before)) {
            now.add(partition);
        }
        if (write.touched) {
            if (commit.files().seen().isFile(partition.folder())) {
                throw new SkepException(
                        ErrorCode.INVALID_STATEMENT,
                        "cannot write to " + partition.folder() + ", which is a file, not a folder");
            }
            commit.files().createFolder(partition.folder());
        }
        long generation = write.changesRows() ? now.countWrite(name, !write.added.isEmpty()) : 0;
        write.apply(partition, schemaOf(partition.storage()), generation, commit.files(), manifests);
    }

    /**
     * Rows are written with the table's columns, and an older partition reads them with its own. A rewrite would lose
     * what the partition does not show, and a binary value would be misread as another type.
     */
    private void checkColumns(String partition, FileSchema schema, boolean rewrites) {
        List<Field> older = schema.olderColumns();
        boolean retyped = false;
        for (int i = 0; i < Math.min(older.size(), table.columns().size()); i++) {
            retyped |= !older.get(i).type().equals(table.columns().get(i).type());
        }
        if ((rewrites && !older.isEmpty())
                || (retyped && BINARY_SERDES.contains(SerDe.of(schema.format().serde())))) {
            throw new SkepException(
                    ErrorCode.INVALID_STATEMENT,
                    "partition " + partition + " has older columns than table '" + table.qualifiedName()
                            + "'. First repeat the ALTER TABLE with CASCADE, or overwrite the partition");
        }
    }

    /** A table also reads the folders below its own, in which another table may lie. */
    private void checkNotAnotherTables(DataFile file, Partition partition) {
        for (Path folder = file.path().getParent();
                folder != null && folder.getNameCount() > partition.folder().getNameCount();
                folder = folder.getParent()) {
            entries.claims().checkMayEmpty(folder, table.id());
        }
    }

    private SkepException conflict(String partition) {
        return new SkepException(
                ErrorCode.CONFLICT,
                (partition.isEmpty() ? "" : "partition " + partition + " of ") + "table '" + table.qualifiedName()
                        + "' was changed by someone else while the statement ran. Nothing was written; run it again");
    }
}
