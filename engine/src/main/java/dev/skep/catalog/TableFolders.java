package dev.skep.catalog;

import static java.util.Objects.requireNonNull;

import dev.skep.catalog.commit.FileChanges;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.error.Warnings;
import dev.skep.storage.Mounts;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Creates, moves and drops the folders of databases, tables and partitions, and spares what is not theirs. */
final class TableFolders {
    private final Entries entries;
    private final FileChanges files;
    private final Warnings warnings;

    TableFolders(Entries entries, FileChanges files, Warnings warnings) {
        this.entries = entries;
        this.files = files;
        this.warnings = warnings;
    }

    /** Lists the folders together, which is quicker if they are remote. */
    void lookInto(List<Partition> partitions) {
        files.seen().lookInto(partitions.stream().map(Partition::folder).toList());
    }

    /**
     * A trash inside a table's folder would keep that from being dropped or renamed. Under a LOCATION of the user's
     * choosing, though, the folder above may not be ours to write to.
     */
    void keepTrashNear(Table table) {
        if (!table.isView()) {
            Path folder = table.folder();
            boolean inDatabaseFolder = table.ownsData() && folder.endsWith(FolderNames.of(table.name()));
            files.keepTrashIn(inDatabaseFolder ? requireNonNull(folder.getParent()) : folder);
        }
    }

    void create(Table table, Path folder) {
        if (table.isTemporary() && folder.startsWith(entries.warehouse().system())) {
            files.createFolder(folder);
        } else if (table.ownsData() || !files.seen().isFile(folder)) {
            create(folder);
        }
    }

    void create(Path folder) {
        if (entries.claims().isReserved(folder)) {
            throw new SkepException(ErrorCode.INVALID_STATEMENT, folder + " is among the warehouse's own files");
        }
        files.createFolder(folder);
    }

    void move(Table owner, Path from, Table heir, Path to) {
        Optional<String> held = entries.claims().precious(from, owner.id());
        if (held.isPresent()) {
            throw new SkepException(
                    ErrorCode.INVALID_STATEMENT, "refusing to move " + from + ": it holds " + held.get());
        }
        files.moveFolder(from, to, new CopiedFigures(entries, heir.database(), heir.name()));
    }

    void drop(Table table, Path folder) {
        Optional<String> held = entries.claims().precious(folder, table.id());
        if (held.isPresent()) {
            keep(folder, held.get());
        } else if (!Mounts.real(folder).startsWith(Mounts.real(table.folder()))) {
            warnings.add("partitions outside " + table.folder() + " were dropped, but their files were kept");
        } else {
            files.empty(folder, true);
            files.removeFolder(folder);
        }
    }

    void keep(Path folder, String held) {
        warnings.add("the files in " + folder + " were kept, because it holds " + held);
    }

    void removeEmptyParents(Table table, Path folder) {
        for (Path parent = folder.getParent();
                parent != null && parent.startsWith(table.folder()) && !parent.equals(table.folder());
                parent = parent.getParent()) {
            files.removeFolder(parent);
        }
    }

    void dropIfEmpty(Path folder) {
        if (entries.claims().precious(folder, FolderClaims.NO_TABLE).isEmpty()) {
            files.removeFolder(folder);
        }
    }
}
