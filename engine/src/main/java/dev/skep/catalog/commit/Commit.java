package dev.skep.catalog.commit;

import dev.skep.catalog.store.Store;
import dev.skep.config.Settings;
import dev.skep.config.TableSettings;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.error.Warnings;
import dev.skep.storage.Confinement;
import dev.skep.storage.Trash;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** One change of the store and of files, made under the exclusive lock. Closing it before {@link #publish} undoes it. */
public final class Commit implements AutoCloseable {
    /** The subject of changes that put files in the trash but that UNDO does not take back. */
    public static final String NO_TABLE = "";

    /** What becomes of the things that a change removes. */
    public enum Removal {
        NOTHING,
        TO_TRASH,
        /** Deleted, with all else that the subject has in the trash. */
        PURGE
    }

    private record Part(String subject, Removal removal, long number, int firstStep, long bytesBefore) {}

    private final Warehouse warehouse;
    private final Store store;
    private final Staging staging;
    private final Copies copies;
    private final FileChanges files;
    private final History history;
    private @Nullable Part part;
    private long firstNumber = Long.MAX_VALUE;
    private boolean published;

    public Commit(Warehouse warehouse, Staging staging) {
        this.warehouse = warehouse;
        this.store = warehouse.store();
        this.staging = staging;
        this.copies = new Copies(store);
        this.files = new FileChanges(warehouse, staging, copies);
        this.history = new History(warehouse);
        warehouse.lock().lockExclusive();
        try {
            warehouse.journal().recover();
            store.begin();
        } catch (RuntimeException e) {
            warehouse.lock().unlockExclusive();
            throw e;
        }
    }

    public FileChanges files() {
        return files;
    }

    /** Says whose change the writes and file steps from here on are. Saying the same again does nothing. */
    public void about(String subject, Removal removal) {
        if (part != null && part.subject.equals(subject) && (part.removal == removal || removal == Removal.NOTHING)) {
            return;
        }
        endPart();
        files.setPurging(removal == Removal.PURGE);
        if (removal == Removal.PURGE && !subject.equals(NO_TABLE)) {
            history.purge(subject, files);
        }
        long earlier = removal == Removal.NOTHING && !subject.equals(NO_TABLE) ? history.lastDestructive(subject) : 0;
        long number = removal == Removal.TO_TRASH || earlier != 0 ? nextNumber() : 0;
        part = new Part(subject, removal, number, files.steps().size(), files.trashedBytes());
        // UNDO needs only the oldest value of each entry, so appends share the record of the change before them.
        store.recordAs(subject.equals(NO_TABLE) ? 0 : earlier != 0 ? earlier : number);
    }

    private long nextNumber() {
        long number = history.nextNumber();
        firstNumber = Math.min(firstNumber, number);
        return number;
    }

    private void endPart() {
        store.recordAs(0);
        if (part == null) {
            return;
        }
        var steps = files.steps().subList(part.firstStep, files.steps().size());
        long bytes = files.trashedBytes() - part.bytesBefore;
        if (part.number != 0) {
            history.add(part.number, part.subject, steps, bytes);
            history.allowUndo(part.number, part.subject, part.removal == Removal.TO_TRASH);
        } else if (steps.stream().anyMatch(step -> step.kind() == Step.Kind.RETIRE)) {
            history.add(nextNumber(), part.subject, steps, bytes);
        }
        part = null;
    }

    /** Puts a subject's past beyond UNDO, because its files are about to move. */
    public void closeHistory(String subject) {
        about(NO_TABLE, Removal.NOTHING);
        history.close(subject);
    }

    /** Takes back the subject's last destructive change and all that followed it, and returns how many those were. */
    public int undo(String subject, CopyListener listener) {
        endPart();
        files.setPurging(false);
        part = new Part(subject, Removal.NOTHING, 0, files.steps().size(), files.trashedBytes());
        if (history.lastDestructive(subject) == 0) {
            throw new SkepException(
                    ErrorCode.NOT_FOUND,
                    "there is nothing to undo for '" + subject
                            + "': no statement has removed its data, or that was purged or has left the trash");
        }
        return history.undo(subject, files, listener);
    }

    /** @param outside changes what is not in the store. It runs when the files are in place, and can still fail the commit */
    public void publish(Runnable outside, Settings settings, Warnings warnings) {
        endPart();
        if (warehouse.disk().isDryRun()) {
            store.commit();
            published = true;
            return;
        }
        if (!files.steps().isEmpty()) {
            for (Step step : files.steps()) {
                checkPermitted(step.from());
                checkPermitted(step.to());
            }
            warehouse.journal().apply(files.steps());
            copies.report();
        }
        outside.run();
        store.commit();
        published = true;
        try {
            warehouse.journal().finish();
            Staging.sweep(warehouse);
            history.expire(
                    Duration.ofHours(Math.clamp(settings.get(TableSettings.TRASH_HOURS), 0, Integer.MAX_VALUE)),
                    settings.get(TableSettings.TRASH_BYTES),
                    firstNumber);
        } catch (SkepException e) {
            warnings.add(
                    "the statement succeeded, but old files are left for a later one to delete: " + e.getMessage());
        }
    }

    /** Staging and trash folders are wherever a rename needs them, and no statement can name one. */
    private static void checkPermitted(Path path) {
        String text = path.toString();
        if (!text.contains("/" + Staging.BRANCH_PREFIX) && !(text + "/").contains("/" + Trash.NEARBY + "/")) {
            Confinement.checkChanged(path);
        }
    }

    @Override
    public void close() {
        boolean settled = published;
        try {
            store.rollback();
            if (!published) {
                warehouse.journal().recover();
            }
            settled = true;
        } finally {
            if (!settled) {
                staging.keepForRecovery();
            }
            warehouse.lock().unlockExclusive();
        }
    }
}
