package dev.skep.catalog;

import dev.skep.catalog.commit.Commit;
import dev.skep.catalog.commit.Staging;
import dev.skep.config.Settings;
import dev.skep.error.Warnings;
import dev.skep.storage.Confinement;
import dev.skep.storage.Mounts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Changes to any number of tables and folders that happen together or not at all. Closing it uncommitted undoes it.
 * Files are staged without any lock; only the commit excludes others.
 */
public final class Transaction implements AutoCloseable {
    private final Entries entries;
    private final Settings settings;
    private final Warnings warnings;
    private final Staging staging;
    private final List<Consumer<CatalogEditor>> edits = new ArrayList<>();
    private final Map<Long, TableWrite> tables = new LinkedHashMap<>();
    private final List<FolderWrite> folders = new ArrayList<>();

    Transaction(Entries entries, Settings settings, Warnings warnings) {
        this.entries = entries;
        this.settings = settings;
        this.warnings = warnings;
        this.staging = new Staging(entries.warehouse());
    }

    /** Creates a table at the commit, so that it appears together with the rows written to it. */
    public void create(Table table) {
        edit(editor -> editor.create(table));
    }

    /** Changes definitions at the commit, before any files are added. What it reads from the catalog is current. */
    public void edit(Consumer<CatalogEditor> edit) {
        edits.add(edit);
    }

    /** The changes to one table; the same object for each call. */
    public synchronized TableWrite write(Table table) {
        Confinement.checkWritable(table.folder());
        return tables.computeIfAbsent(table.id(), _ -> new TableWrite(entries, staging, table));
    }

    /** Replaces what a folder holds, for INSERT OVERWRITE DIRECTORY. Refuses a folder that holds something precious. */
    public synchronized FolderWrite overwrite(Path folder) {
        Path absolute = folder.toAbsolutePath().normalize();
        Confinement.checkWritable(absolute);
        entries.claims().checkMayEmpty(absolute, FolderClaims.NO_TABLE);
        folders.add(new FolderWrite(staging, absolute));
        return folders.getLast();
    }

    public void commit() {
        var _ = commitUnless(() -> false);
    }

    /** Commits and returns true, unless the condition holds when all other commits are held off. */
    public boolean commitUnless(BooleanSupplier condition) {
        List<Path> files = new ArrayList<>();
        for (TableWrite table : tables.values()) {
            files.addAll(table.addedFiles());
        }
        for (FolderWrite folder : folders) {
            files.addAll(folder.addedFiles());
        }
        staging.seal(files);
        try (Commit commit = new Commit(entries.warehouse(), staging)) {
            entries.lasting().refresh();
            if (condition.getAsBoolean()) {
                return false;
            }
            CatalogEditor editor = new CatalogEditor(entries, commit, warnings);
            for (Consumer<CatalogEditor> edit : edits) {
                edit.accept(editor);
            }
            for (TableWrite table : tables.values()) {
                table.apply(editor, commit);
            }
            for (FolderWrite folder : folders) {
                folder.apply(commit, entries.claims());
            }
            commit.publish(entries.lasting()::publish, settings, warnings);
            return true;
        } finally {
            entries.lasting().refresh();
        }
    }

    @Override
    public void close() {
        staging.close();
    }

    /** Refuses to move all files out of a folder that holds the warehouse, or the working or home directory. */
    public synchronized void checkMayTakeFrom(Path folder) {
        FolderClaims claims = entries.claims();
        FolderClaims.refuseToEmpty(
                folder,
                claims.isReserved(folder)
                        ? Optional.of("the warehouse's own files")
                        : claims.landmarkIn(Mounts.real(folder)));
    }
}
