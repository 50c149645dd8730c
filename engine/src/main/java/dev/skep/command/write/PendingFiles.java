package dev.skep.command.write;

import dev.skep.catalog.Listing;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Snapshot;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableWrite;
import dev.skep.command.CommandContext;
import dev.skep.config.WriteSettings;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.exec.write.Audit;
import dev.skep.format.FileSchema;
import dev.skep.stats.FileStatistics;
import dev.skep.stats.Sketches;
import dev.skep.storage.DataFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The files that a statement adds to one table and takes from it, and what that does to its column statistics. */
public final class PendingFiles {
    private final Table table;
    private final boolean isNew;
    private final TableWrite write;
    private final CommandContext context;
    private final Map<String, Sketches> added = new HashMap<>();
    private final Set<String> emptied = new HashSet<>();
    private final Set<String> edited = new HashSet<>();
    private final List<Listing> rewritten = new ArrayList<>();

    private @Nullable Set<String> existing;

    PendingFiles(Table table, boolean isNew, TableWrite write, CommandContext context) {
        this.table = table;
        this.isNew = isNew;
        this.write = write;
        this.context = context;
    }

    public Path stage() {
        return write.stage();
    }

    /** Creates the partition if it is missing, empties it if asked to, and says what to write its files with. */
    public synchronized FileSchema open(String partition, boolean overwrite) {
        if (!overwrite && table.flag("immutable")) {
            if (!files(partition).isEmpty()) {
                throw SkepException.invalid(
                        table.qualifiedName() + " is immutable, and " + (partition.isEmpty() ? "it" : partition)
                                + " has rows already. Only OVERWRITE can change them");
            }
            write.expect(partition, List.of());
        }
        write.touch(partition);
        if (overwrite && emptied.add(partition)) {
            write.overwrite(partition);
            if (existing != null && !existing.contains(partition)) {
                write.expect(partition, List.of());
            }
        }
        return write.schema(partition);
    }

    /** Makes the commit fail if it would overwrite rows in a partition besides these, which must be new. */
    synchronized void expectNoOthersThan(List<Partition> partitions) {
        existing = existing == null ? new HashSet<>() : existing;
        for (Partition partition : partitions) {
            existing.add(partition.name());
        }
    }

    /** See {@link TableWrite#keepColumns}. */
    public void keepColumns(String partition) {
        write.keepColumns(partition);
    }

    synchronized boolean empties(String partition) {
        return emptied.contains(partition);
    }

    /** Adds a staged file, or moves one in. */
    public synchronized void add(String partition, Path file, String name, @Nullable FileStatistics figures) {
        write.add(
                partition,
                file,
                name,
                figures == null ? null : figures.gatheredIn(context.functions()).toBytes());
    }

    /** Takes the column statistics of some of the added files; every added file needs a part in such a call. */
    public synchronized void describe(String partition, Sketches sketches) {
        added.merge(partition, sketches, Sketches::merge);
    }

    /** Takes some of a partition's files away; {@code all} if it has no others. */
    public synchronized void retire(String partition, Collection<DataFile> files, boolean all) {
        files.forEach(file -> write.retire(partition, file));
        (all ? emptied : edited).add(partition);
    }

    /** Retires files whose rows the statement reads and writes again. */
    public synchronized void rewrite(Listing listing, List<DataFile> files) {
        retire(
                listing.partition().name(),
                files,
                files.size() == listing.files().size());
        if (!context.settings().get(WriteSettings.ALLOW_LOSS)) {
            rewritten.add(new Listing(listing.partition(), listing.schema(), files));
            context.warnings().watchLosses();
        }
    }

    /** Refuses to replace a file by rows that lack some of what it holds. */
    synchronized void checkNothingLost() {
        for (Listing listing : rewritten) {
            // A partition that is given no rows had all of them deleted on purpose.
            if (added.containsKey(listing.partition().name())) {
                new Audit(listing.schema(), table.partitionColumns(), context.execution()).run(listing.files());
                refuseLosses(listing.files());
            }
        }
    }

    private void refuseLosses(List<DataFile> files) {
        for (DataFile file : files) {
            Optional<String> loss = context.warnings().lossIn(file.uri());
            if (loss.isPresent()) {
                throw new SkepException(
                        ErrorCode.INVALID_VALUE,
                        "nothing was changed, as rewriting " + table.qualifiedName() + " would lose " + loss.get()
                                + ". Correct the file, ALTER the table to fit it, or SET "
                                + WriteSettings.ALLOW_LOSS.key() + "=true to keep the rows as SELECT shows them");
            }
        }
    }

    /** Sketches cannot forget rows, so a partition that loses only some files keeps those that it has. */
    synchronized void settleStatistics() {
        for (String partition : emptied) {
            byte[] replacement = added.getOrDefault(partition, Sketches.NONE).toBytes();
            write.updateSketches(partition, _ -> replacement);
        }
        added.keySet().removeAll(emptied);
        added.keySet().removeAll(edited);
        if (added.isEmpty()) {
            return;
        }
        try (Snapshot snapshot = context.catalog().snapshot()) {
            added.forEach((partition, sketches) -> {
                // Listing on every append would cost the square of their number.
                boolean first = isNew
                        || (!snapshot.hasSketches(table, partition)
                                && files(partition).isEmpty());
                write.updateSketches(
                        partition,
                        old -> (first && old == null
                                        ? sketches
                                        : Sketches.fromBytes(old).merge(sketches))
                                .toBytes());
            });
        }
    }

    /** The files that the partition has before this statement. */
    public synchronized List<DataFile> files(String name) {
        if (isNew) {
            return List.of();
        }
        try (Snapshot snapshot = context.catalog().snapshot()) {
            Optional<Partition> partition = snapshot.partition(table, name);
            return partition.isEmpty()
                    ? List.of()
                    : snapshot.list(table, List.of(partition.get())).getFirst().files();
        }
    }
}
