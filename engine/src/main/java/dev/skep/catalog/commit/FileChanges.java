package dev.skep.catalog.commit;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.storage.DataFile;
import dev.skep.storage.Folders;
import dev.skep.storage.Locations;
import dev.skep.storage.Mounts;
import dev.skep.storage.Sightings;
import dev.skep.storage.Trash;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Plans what a commit does to files. Nothing is touched until the plan is in the journal. */
public final class FileChanges {
    private final Warehouse warehouse;
    private final Staging staging;
    private final List<Step> steps = new ArrayList<>();
    private final Set<Path> folders = new HashSet<>();
    private final Set<Path> taken = new HashSet<>();
    private final Set<Path> vacated = new HashSet<>();
    private final Map<Path, Path> fileSystems = new HashMap<>();
    private final Sightings seen = new Sightings();
    private final Copies copies;
    private @Nullable Path trashHome;
    private long trashedBytes;
    private boolean purging;

    FileChanges(Warehouse warehouse, Staging staging, Copies copies) {
        this.copies = copies;
        this.warehouse = warehouse;
        this.staging = staging;
    }

    public void createFolder(Path folder) {
        if (folders.add(folder) && (vacated.remove(folder) || !seen.isFolder(folder))) {
            Path parent = folder.getParent();
            if (parent == null) {
                throw new SkepException(ErrorCode.NOT_FOUND, folder + " does not exist");
            }
            createFolder(parent);
            steps.add(new Step(Step.Kind.CREATE_FOLDER, folder, folder));
        }
    }

    /** Removes a folder if it is empty by then. */
    public void removeFolder(Path folder) {
        if (seen.isFolder(folder, NOFOLLOW_LINKS)) {
            folders.remove(folder);
            vacated.add(folder);
            steps.add(new Step(Step.Kind.REMOVE_FOLDER, folder, folder));
        }
    }

    /** The files as they are before the commit. */
    public Sightings seen() {
        return seen;
    }

    /** Whether no file has the path now, or is to get it. */
    public boolean isFree(Path path) {
        return !taken.contains(path) && !seen.exists(path);
    }

    /** As {@link #publish(Path, Path)}, and tells the identity that the file has there before the store commits. */
    public void publish(Path file, Path target, Consumer<DataFile> published) {
        publish(file, target);
        if (Mounts.renamesByCopying(target)) {
            copies.expect(target, published);
        } else {
            Path source = steps.getLast().from();
            // A copy that was staged just now is in no earlier listing.
            published.accept(
                    (Locations.isRemote(source) && source.equals(file) ? seen.identify(source) : DataFile.of(source))
                            .at(target));
        }
    }

    /** Moves a staged file, or any other, to a free path. */
    public void publish(Path file, Path target) {
        Path folder = requireNonNull(target.getParent());
        Path source = file;
        if (!sameFileSystem(requireNonNull(file.getParent()), folder)
                || (!Locations.isRemote(file) && Files.isSymbolicLink(file))) {
            source = staging.newPath(folder);
            warehouse.disk().copy(file, source);
            warehouse.disk().seal(List.of(source));
            if (!staging.holds(file)) {
                retire(file);
            }
        }
        createFolder(folder);
        taken.add(target);
        steps.add(new Step(staging.holds(source) ? Step.Kind.PUBLISH : Step.Kind.MOVE, source, target));
    }

    /** Renames a folder. The new name must be unused, or an empty folder's. */
    public void moveFolder(Path from, Path to, CopyListener listener) {
        if (Files.isRegularFile(to) || !seen.entries(to).isEmpty()) {
            throw new SkepException(ErrorCode.ALREADY_EXISTS, "cannot move " + from + " to " + to + ", which exists");
        }
        if (!Files.exists(from)) {
            createFolder(to);
            return;
        }
        if (!sameFileSystem(requireNonNull(from.getParent()), to)) {
            throw SkepException.notSupported("moving " + from + " to another file system");
        }
        if (Mounts.renamesByCopying(from)) {
            moveContents(from, to, listener);
            return;
        }
        removeFolder(to);
        createFolder(requireNonNull(to.getParent()));
        move(from, to);
    }

    /** Each file has a step of its own, so that a move that stops halfway can be taken back. */
    private void moveContents(Path from, Path to, CopyListener listener) {
        createFolder(to);
        seen.lookInto(seen.entries(from));
        for (Path entry : seen.entries(from)) {
            String name = entry.getFileName().toString();
            if (!seen.isFolder(entry)) {
                DataFile original = seen.identify(entry).at(to.resolve(name));
                move(entry, to.resolve(name));
                copies.expect(to.resolve(name), copy -> listener.copied(original::equals, copy));
            } else if (!name.startsWith(Staging.OWN_PREFIX)) {
                moveContents(entry, to.resolve(name), listener);
            }
        }
        removeFolder(from);
    }

    /** Brings a file back from the trash. */
    void restore(Path retired, Path file, CopyListener listener) {
        createFolder(requireNonNull(file.getParent()));
        move(retired, file);
        if (Mounts.renamesByCopying(file)) {
            Predicate<DataFile> isOriginal = recorded -> retired.endsWith(Trash.nameOf(recorded));
            copies.expect(file, copy -> listener.copied(isOriginal, copy));
        }
    }

    private void move(Path from, Path to) {
        taken.add(to);
        steps.add(new Step(Step.Kind.MOVE, from, to));
    }

    /** Moves a file or a link to the trash or, when purging, to where it is deleted after the commit. */
    public void retire(Path file) {
        if (!vacated.add(file) || warehouse.disk().isDryRun()) {
            return;
        }
        Path folder = trashHomeOf(requireNonNull(file.getParent()));
        if (purging) {
            steps.add(new Step(Step.Kind.MOVE, file, staging.newPath(folder)));
            return;
        }
        DataFile identity = seen.identify(file);
        Path trash = sameFileSystem(folder, warehouse.system()) ? warehouse.trash() : folder.resolve(Trash.NEARBY);
        createFolder(trash);
        Path target = trash.resolve(Trash.nameOf(identity));
        // Hard links share an identity.
        for (int copy = 1; !isFree(target); copy++) {
            target = trash.resolve(Trash.nameOf(identity) + "." + copy);
        }
        taken.add(target);
        trashedBytes += identity.size();
        steps.add(new Step(Step.Kind.RETIRE, file, target));
    }

    /**
     * Retires what a folder holds, and removes the folders below it. A link is retired, never followed.
     *
     * @param hiddenToo false leaves files such as {@code _SUCCESS}, which are no part of a table's rows
     */
    public void empty(Path folder, boolean hiddenToo) {
        List<Path> entries = seen.entries(folder);
        seen.lookInto(entries);
        for (Path entry : entries) {
            if (entry.getFileName().toString().startsWith(Staging.OWN_PREFIX)
                    || (!hiddenToo && Folders.isHidden(entry))) {
                continue;
            }
            if (seen.isFolder(entry, NOFOLLOW_LINKS)) {
                empty(entry, hiddenToo);
                removeFolder(entry);
            } else {
                retire(entry);
            }
        }
    }

    /** Where the files that are retired from here on have their trash, if the warehouse's is out of a rename's reach. */
    public void keepTrashIn(Path folder) {
        trashHome = folder;
    }

    private Path trashHomeOf(Path folder) {
        return trashHome != null && folder.startsWith(trashHome) && sameFileSystem(trashHome, folder)
                ? trashHome
                : folder;
    }

    private boolean sameFileSystem(Path a, Path b) {
        return fileSystemOf(a).equals(fileSystemOf(b));
    }

    private Path fileSystemOf(Path folder) {
        return Locations.isRemote(folder)
                ? Mounts.fileSystemOf(folder)
                : fileSystems.computeIfAbsent(Mounts.nearestExisting(folder), Mounts::fileSystemOf);
    }

    void setPurging(boolean purging) {
        this.purging = purging;
    }

    List<Step> steps() {
        return steps;
    }

    long trashedBytes() {
        return trashedBytes;
    }
}
