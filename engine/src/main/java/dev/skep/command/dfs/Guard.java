package dev.skep.command.dfs;

import static java.util.Objects.requireNonNull;

import dev.skep.catalog.Transaction;
import dev.skep.catalog.commit.Warehouse;
import dev.skep.command.CommandContext;
import dev.skep.error.SkepException;
import dev.skep.storage.Disk;
import dev.skep.storage.Locations;
import dev.skep.storage.Mounts;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.UUID;

/**
 * Keeps the actions from reaching a warehouse's own files, from taking away the warehouse, the working directory or the
 * home directory, and from showing half a file to a query.
 */
record Guard(Operands given, Disk disk, CommandContext context) {
    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** The file is written under a hidden name, so that a query on its folder never reads a part of it. */
    void write(Item file, Content content) {
        Path folder = requireNonNull(file.path().getParent());
        disk.createFolders(folder);
        Path draft = folder.resolve("." + UUID.randomUUID() + "._COPYING_");
        try {
            try (OutputStream out = Files.newOutputStream(draft)) {
                content.writeTo(out);
            }
            disk.seal(List.of(draft));
            context.execution().checkRunning();
            Files.move(draft, file.path(), StandardCopyOption.REPLACE_EXISTING, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw SkepException.io("write " + file.shown(), e);
        } finally {
            disk.delete(draft);
        }
    }

    Item writable(Item item) {
        if (Operands.isOrLiesInSystem(item.path()) || Operands.isOrLiesInSystem(Mounts.real(item.path()))) {
            throw given.refusal(item.shown() + " is among a warehouse's own files");
        }
        return item;
    }

    void checkRemovable(Item item) {
        if (writable(item).isFolder()) {
            try (Transaction transaction = context.catalog().begin(context.settings(), context.warnings())) {
                transaction.checkMayTakeFrom(item.path());
            }
            for (Item below : Locations.isRemote(item.path()) ? List.<Item>of() : item.tree()) {
                if (Files.isDirectory(below.path().resolve(Warehouse.SYSTEM))) {
                    throw given.refusal(item.shown() + " holds the catalog of the warehouse " + below.path());
                }
            }
        }
    }
}
