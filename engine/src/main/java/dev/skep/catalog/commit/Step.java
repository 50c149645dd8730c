package dev.skep.catalog.commit;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import dev.skep.catalog.store.Decoder;
import dev.skep.catalog.store.Encoder;
import dev.skep.storage.DataFile;
import dev.skep.storage.Disk;
import dev.skep.storage.Locations;
import dev.skep.storage.Mounts;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** One thing that a commit does to files. A step on a folder has it as both {@code from} and {@code to}. */
record Step(Kind kind, Path from, Path to) {
    /** The names are part of the stored format. */
    enum Kind {
        CREATE_FOLDER,
        /** Only if it is empty. */
        REMOVE_FOLDER,
        /** A move out of staging. */
        PUBLISH,
        /** A move into the trash. */
        RETIRE,
        MOVE
    }

    void apply(Disk disk) {
        switch (kind) {
            case CREATE_FOLDER -> disk.createFolders(to);
            case REMOVE_FOLDER -> disk.delete(to);
            case PUBLISH, RETIRE, MOVE -> disk.move(from, to);
        }
    }

    /** Takes the step back if it was made. Repeating this, or crashing within it, does no harm. */
    void revert(Disk disk) {
        switch (kind) {
            case CREATE_FOLDER -> {
                if (Files.isDirectory(to, NOFOLLOW_LINKS)) {
                    disk.delete(to);
                }
            }
            case REMOVE_FOLDER -> disk.createFolders(to);
            case PUBLISH, RETIRE, MOVE -> {
                if (!Files.exists(to, NOFOLLOW_LINKS)) {
                    return;
                }
                if (!Files.exists(from, NOFOLLOW_LINKS)) {
                    disk.createFolders(requireNonNull(from.getParent()));
                    disk.move(to, from);
                } else if (Mounts.renamesByCopying(to)
                        && DataFile.of(to).size() == DataFile.of(from).size()) {
                    // The move stopped between its copy and its deletion. The path was free when its wave began.
                    disk.delete(to);
                }
            }
        }
    }

    boolean isRemote() {
        return Locations.isRemote(to);
    }

    static void encode(List<Step> steps, Warehouse warehouse, Encoder out) {
        out.number(steps.size());
        for (Step step : steps) {
            out.text(step.kind.name()).text(warehouse.stored(step.from)).text(warehouse.stored(step.to));
        }
    }

    static List<Step> decode(Warehouse warehouse, Decoder in) {
        return in.list(
                () -> new Step(Kind.valueOf(in.text()), warehouse.resolve(in.text()), warehouse.resolve(in.text())));
    }
}
