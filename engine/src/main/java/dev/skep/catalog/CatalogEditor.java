package dev.skep.catalog;

import dev.skep.catalog.commit.Commit;
import dev.skep.catalog.commit.Commit.Removal;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.error.Warnings;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Changes definitions inside a commit, and has their folders follow. The tables and partitions passed to it must
 * have been looked up inside the same commit.
 */
public final class CatalogEditor {
    private final Entries entries;
    private final Commit commit;
    private final Warnings warnings;
    private final TableFolders folders;

    CatalogEditor(Entries entries, Commit commit, Warnings warnings) {
        this.entries = entries;
        this.commit = commit;
        this.warnings = warnings;
        folders = new TableFolders(entries, commit.files(), warnings);
    }

    /** Says which table the steps from here on change, and refuses one that may not be changed. */
    void about(Table table, Removal removal) {
        checkWritable(table.database());
        entries.registryOf(table).checkWritable(table);
        boolean purge = removal == Removal.TO_TRASH
                && (table.isTemporary() || table.flag("auto.purge") || table.flag("skip.trash"));
        commit.about(entries.subjectOf(table), purge ? Removal.PURGE : removal);
        folders.keepTrashNear(table);
    }

    /** Creates or replaces a database. */
    public void put(Database database) {
        checkWritable(database.name());
        commit.about(Commit.NO_TABLE, Removal.NOTHING);
        entries.lasting().put(database);
        folders.create(database.location());
    }

    /** Drops a database whose tables have been dropped. Its folder goes only if nothing is left in it. */
    public void drop(Database database) {
        commit.about(Commit.NO_TABLE, Removal.NOTHING);
        entries.lasting().delete(database);
        folders.dropIfEmpty(database.location());
    }

    public void create(Table table) {
        checkNameIsFree(table);
        about(table, Removal.NOTHING);
        entries.registryOf(table).add(table);
        if (!table.isView()) {
            folders.create(table, table.folder());
        }
    }

    /** Fails with CONFLICT if a table that was looked up before the commit is gone, or laid out otherwise. */
    public void checkUnaltered(Table table) {
        var _ = entries.current(table);
    }

    public void create(StoredFunction function) {
        checkTakesEntries(function.database());
        if (entries.lasting().function(function.database(), function.name()).isPresent()) {
            throw new SkepException(
                    ErrorCode.ALREADY_EXISTS, "function '" + function.qualifiedName() + "' already exists");
        }
        commit.about(Commit.NO_TABLE, Removal.NOTHING);
        entries.lasting().add(function);
    }

    public void drop(StoredFunction function) {
        commit.about(Commit.NO_TABLE, Removal.NOTHING);
        entries.lasting().remove(function);
    }

    private static void checkWritable(String database) {
        if (database.equals(InformationSchema.NAME)) {
            throw new SkepException(ErrorCode.INVALID_STATEMENT, InformationSchema.NAME + " cannot be changed");
        }
    }

    private void checkTakesEntries(String database) {
        checkWritable(database);
        if (entries.lasting().database(database).isEmpty()) {
            throw new SkepException(ErrorCode.NOT_FOUND, "database '" + database + "' does not exist");
        }
    }

    private void checkNameIsFree(Table table) {
        checkTakesEntries(table.database());
        if (entries.registryOf(table).table(table.database(), table.name()).isPresent()) {
            throw new SkepException(ErrorCode.ALREADY_EXISTS, "table '" + table.qualifiedName() + "' already exists");
        }
    }

    /** Replaces a definition under the same name. No files move, and partitions stay where they are. */
    public void alter(Table before, Table after) {
        about(before, Removal.NOTHING);
        boolean moved = !after.location().equals(before.location());
        if (moved) {
            folders.create(after, after.folder());
        }
        replace(before, after, moved || !after.partitionColumns().equals(before.partitionColumns()), folder -> folder);
    }

    /** Gives a table another name and, if its location differs too, moves its folder there. */
    public void rename(Table before, Table after) {
        checkNameIsFree(after);
        closeHistory(before);
        closeHistory(after);
        boolean moved = !after.location().equals(before.location());
        if (moved) {
            folders.move(before, before.folder(), after, after.folder());
        }
        replace(
                before,
                after,
                true,
                folder -> moved && folder.startsWith(before.folder())
                        ? after.folder().resolve(before.folder().relativize(folder))
                        : folder);
    }

    private void replace(Table before, Table after, boolean partitionsToo, UnaryOperator<Path> newFolder) {
        entries.registryOf(before).remove(before);
        entries.registryOf(after).add(after);
        if (partitionsToo && before.isPartitioned()) {
            PartitionEntries old = entries.partitions(before);
            PartitionEntries fresh = entries.partitions(after);
            for (Partition partition : old.all()) {
                old.remove(partition);
                fresh.add(partition.withFolder(newFolder.apply(partition.folder())));
            }
        }
    }

    public void drop(Table table, boolean purge) {
        about(table, purge ? Removal.PURGE : Removal.TO_TRASH);
        PartitionEntries partitions = entries.partitions(table);
        partitions.releaseFolders();
        for (Partition partition : table.ownsData() ? partitions.all() : List.<Partition>of()) {
            if (!partition.folder().startsWith(table.folder())) {
                folders.drop(table, partition.folder());
            }
        }
        entries.registryOf(table).remove(table);
        entries.warehouse().store().deleteAll(table.id());
        if (table.ownsData()) {
            folders.drop(table, table.folder());
        }
    }

    /** Adds partitions that the table does not have, with their folders. */
    public void add(Table table, List<Partition> added) {
        about(table, Removal.NOTHING);
        PartitionEntries partitions = entries.partitions(table);
        folders.lookInto(table.isView() ? List.of() : added);
        for (Partition partition : added) {
            partitions.add(partition);
            if (!table.isView()) {
                folders.create(table, partition.folder());
            }
        }
    }

    /** Replaces the definitions of partitions under the same names. No files move. */
    public void alter(Table table, List<Partition> chosen, UnaryOperator<Partition> alteration) {
        about(table, Removal.NOTHING);
        PartitionEntries partitions = entries.partitions(table);
        for (Partition before : chosen) {
            Partition after = alteration.apply(before);
            if (!after.folder().equals(before.folder())) {
                folders.create(table, after.folder());
            }
            partitions.remove(before);
            partitions.add(after);
        }
    }

    public void drop(Table table, List<Partition> dropped, boolean purge) {
        if (dropped.isEmpty()) {
            return;
        }
        about(table, purge ? Removal.PURGE : Removal.TO_TRASH);
        PartitionEntries partitions = entries.partitions(table);
        Manifests manifests = entries.manifests(table);
        for (Partition partition : dropped) {
            partitions.remove(partition);
            manifests.forget(partition.name());
        }
        List<Partition> owned = table.ownsData() ? dropped : List.of();
        folders.lookInto(owned);
        for (Partition partition : owned) {
            Optional<String> neighbour = partitions.neighbourIn(partition, true);
            if (neighbour.isPresent()) {
                folders.keep(partition.folder(), neighbour.get());
            } else {
                folders.drop(table, partition.folder());
                folders.removeEmptyParents(table, partition.folder());
            }
        }
    }

    /** Makes a partition another, of the same table or not, and moves its folder if the two differ in that. */
    public void move(Table source, Partition before, Table target, Partition after) {
        closeHistory(source);
        closeHistory(target);
        if (!after.folder().equals(before.folder())) {
            folders.move(source, before.folder(), target, after.folder());
            folders.removeEmptyParents(source, before.folder());
        }
        entries.partitions(source).remove(before);
        entries.partitions(target).add(after);
        entries.manifests(source).transfer(before.name(), entries.manifests(target), after.name());
    }

    /** Replaces the sketches of a partition. The function gets null if there are none, and may return it. */
    public void updateSketches(Table table, String partition, UnaryOperator<byte @Nullable []> update) {
        about(table, Removal.NOTHING);
        Manifests manifests = entries.manifests(table);
        manifests.setSketches(partition, update.apply(manifests.sketches(partition)));
    }

    /** Brings back the state before the last statement that removed data from the table of this name. */
    public void undo(String database, String name) {
        if (!entries.lasting().keepsHistory()) {
            throw SkepException.notSupported("UNDO of a table in a metastore");
        }
        String subject = database + "." + name;
        entries.lasting().table(database, name).ifPresent(table -> folders.keepTrashNear(table));
        int later = commit.undo(subject, new CopiedFigures(entries, database, name)) - 1;
        if (later > 0) {
            warnings.add("UNDO TABLE also took back " + (later == 1 ? "a later statement" : later + " later statements")
                    + " on '" + subject + "'");
        }
    }

    private void closeHistory(Table table) {
        checkWritable(table.database());
        entries.registryOf(table).checkWritable(table);
        commit.closeHistory(entries.subjectOf(table));
    }
}
