package dev.skep.catalog;

import static java.util.Objects.requireNonNull;

import dev.skep.catalog.commit.Commit;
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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Checks what a {@link TableWrite} has gathered against the table as it is at the commit, and makes its changes. */
final class TableCommit {
    private static final Set<SerDe> BINARY_SERDES = Set.of(SerDe.LAZY_BINARY, SerDe.BINARY_COLUMNAR);

    private final Entries entries;
    private final Commit commit;
    private final Table table;
    private final Map<String, PartitionWrite> partitions;
    private final Function<Storage, FileSchema> schemas;

    TableCommit(
            Entries entries,
            Commit commit,
            Table table,
            Map<String, PartitionWrite> partitions,
            Function<Storage, FileSchema> schemas) {
        this.entries = entries;
        this.commit = commit;
        this.table = table;
        this.partitions = partitions;
        this.schemas = schemas;
    }

    void apply(CatalogEditor editor, @Nullable Set<String> expectedPartitions) {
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
        editor.about(current, removes ? Commit.Removal.TO_TRASH : Commit.Removal.NOTHING);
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
            apply(entry.getKey(), entry.getValue(), now, manifests);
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
            if (!requireNonNull(partitions.get(names.get(i))).findsWhatItRead(files.get(i))) {
                throw conflict(names.get(i));
            }
        }
    }

    private void apply(String name, PartitionWrite write, PartitionEntries now, Manifests manifests) {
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
                && !write.promised.equals(schemas.apply(partition.storage()))) {
            throw conflict(name);
        }
        for (DataFile file : write.retired) {
            checkNotAnotherTables(file, partition);
        }
        if (write.changesRows() && !write.overwritten) {
            checkColumns(name, schemas.apply(partition.storage()), !write.retired.isEmpty());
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
        write.apply(partition, schemas.apply(partition.storage()), generation, commit.files(), manifests);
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
