package dev.skep.catalog.commit;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.storage.DataFile;
import dev.skep.storage.Folders;
import dev.skep.storage.Locations;
import dev.skep.storage.Trash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Plans what a commit does to files. Nothing is touched until the plan is in the journal. */
public final class FileChanges {
    private final Warehouse warehouse;
    private final Staging staging;
    private final List<Step> steps = new ArrayList<>();
    private final Set<Path> folders = new HashSet<>();
    private final Set<Path> taken = new HashSet<>();
    private final Set<Path> vacated = new HashSet<>();
    private final Map<Path, Path> fileSystems = new HashMap<>();
    private long trashedBytes;
    private boolean purging;

    FileChanges(Warehouse warehouse, Staging staging) {
        this.warehouse = warehouse;
        this.staging = staging;
    }

    public void createFolder(Path folder) {
        if (folders.add(folder) && (vacated.remove(folder) || !Files.isDirectory(folder))) {
            createFolder(requireNonNull(folder.getParent()));
            steps.add(new Step(Step.Kind.CREATE_FOLDER, folder, folder));
        }
    }

    /** Removes a folder if it is empty by then. */
    public void removeFolder(Path folder) {
        if (Files.isDirectory(folder, NOFOLLOW_LINKS)) {
            folders.remove(folder);
            vacated.add(folder);
            steps.add(new Step(Step.Kind.REMOVE_FOLDER, folder, folder));
        }
    }

    /** Whether no file has the path now, or is to get it. */
    public boolean isFree(Path path) {
        return !taken.contains(path) && !Files.exists(path, NOFOLLOW_LINKS);
    }

    /** Moves a staged file, or any other, to a free path, and gives the identity that it will have there. */
    public DataFile publish(Path file, Path target) {
        Path folder = requireNonNull(target.getParent());
        Path source = file;
        if (!sameFileSystem(requireNonNull(file.getParent()), folder) || Files.isSymbolicLink(file)) {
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
        return DataFile.of(source).at(target);
    }

    /** Renames a folder. The new name must be unused, or an empty folder's. */
    public void moveFolder(Path from, Path to) {
        if (Files.isRegularFile(to) || !Folders.entries(to).isEmpty()) {
            throw new SkepException(ErrorCode.ALREADY_EXISTS, "cannot move " + from + " to " + to + ", which exists");
        }
        if (!Files.exists(from)) {
            createFolder(to);
            return;
        }
        if (!sameFileSystem(requireNonNull(from.getParent()), to)) {
            throw SkepException.notSupported("moving " + from + " to another file system");
        }
        removeFolder(to);
        createFolder(requireNonNull(to.getParent()));
        move(from, to);
    }

    void move(Path from, Path to) {
        taken.add(to);
        steps.add(new Step(Step.Kind.MOVE, from, to));
    }

    /** Moves a file or a link to the trash or, when purging, to where it is deleted after the commit. */
    public void retire(Path file) {
        if (!vacated.add(file)) {
            return;
        }
        Path folder = requireNonNull(file.getParent());
        if (purging) {
            steps.add(new Step(Step.Kind.MOVE, file, staging.newPath(folder)));
            return;
        }
        DataFile identity = identify(file);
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
        for (Path entry : Folders.entries(folder)) {
            if (entry.getFileName().toString().startsWith(Staging.OWN_PREFIX)
                    || (!hiddenToo && Folders.isHidden(entry))) {
                continue;
            }
            if (Files.isDirectory(entry, NOFOLLOW_LINKS)) {
                empty(entry, hiddenToo);
                removeFolder(entry);
            } else {
                retire(entry);
            }
        }
    }

    private static DataFile identify(Path file) {
        try {
            return DataFile.of(file, Files.readAttributes(file, BasicFileAttributes.class, NOFOLLOW_LINKS));
        } catch (IOException e) {
            throw SkepException.io("read " + file, e);
        }
    }

    private boolean sameFileSystem(Path a, Path b) {
        return fileSystemOf(a).equals(fileSystemOf(b));
    }

    private Path fileSystemOf(Path folder) {
        return fileSystems.computeIfAbsent(Locations.nearestExisting(folder), Locations::fileSystemOf);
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
