package dev.skep.command.dfs;

import dev.skep.command.Result;
import dev.skep.error.SkepException;
import dev.skep.storage.Disk;
import dev.skep.storage.Folders;
import dev.skep.storage.Locations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The actions that make, remove or change files in place. Each checks all its paths before it touches one. */
record Edits(Operands given, Disk disk, Guard guard) {

    /** Parents are made with or without {@code -p}, as Hadoop 1 made them and old scripts expect. */
    Result createFolders() {
        List<Item> folders = targets();
        for (Item folder : folders) {
            if (folder.exists() && !given.has("-p")) {
                throw given.refusal(folder.shown() + " exists. -p allows that");
            }
        }
        folders.forEach(folder -> disk.createFolders(folder.path()));
        return Result.NONE;
    }

    Result createEmptyFiles() {
        List<Item> files = targets();
        for (Item file : files) {
            if (file.exists() && (file.isFolder() || file.attributes().size() > 0)) {
                throw given.refusal(file.shown() + " exists, and is not an empty file");
            }
        }
        files.forEach(file -> guard.write(file, _ -> {}));
        return Result.NONE;
    }

    private List<Item> targets() {
        return given.paths.stream()
                .map(path -> guard.writable(given.item(path, false)))
                .toList();
    }

    Result remove(boolean recursive) {
        List<Item> items = new ArrayList<>();
        for (String path : given.paths) {
            items.addAll(given.has("-f") ? given.matches(path, false) : given.existing(List.of(path), false));
            // With an empty variable before it, /* would take the machine's own folders, none of which is guarded.
            if (given.item(path, false).path().getNameCount() == 1 && path.contains("*")) {
                throw given.refusal(path + " matches at the root of the file system. Name each folder");
            }
        }
        for (Item item : items) {
            if (item.isFolder() && !recursive) {
                throw given.refusal(item.shown() + " is a folder. -r removes it with all that it holds");
            }
            guard.checkRemovable(item);
        }
        items.forEach(item -> disk.deleteTree(item.path()));
        return Result.lines(
                DfsCommand.COLUMN,
                items.stream().map(item -> "Deleted " + item.shown()).toList());
    }

    Result removeEmptyFolders() {
        List<Item> folders = given.existing();
        for (Item folder : folders) {
            if (!folder.isFolder() || !Folders.entries(folder.path()).isEmpty()) {
                throw given.refusal(folder.shown() + " is not an empty folder");
            }
            guard.checkRemovable(folder);
        }
        folders.forEach(folder -> disk.delete(folder.path()));
        return Result.NONE;
    }

    Result changeMode() {
        String mode = given.paths.getFirst();
        if (!mode.matches("0?[0-7]{3}")) {
            throw SkepException.notSupported("dfs -chmod with a mode other than three octal digits");
        }
        Set<PosixFilePermission> permissions = EnumSet.allOf(PosixFilePermission.class);
        permissions.removeIf(permission -> (Integer.parseInt(mode, 8) & (0b100_000_000 >> permission.ordinal())) == 0);
        List<Item> items = given.existing(given.paths.subList(1, given.paths.size()), false);
        for (Item item : items) {
            if (Locations.isRemote(item.path())) {
                throw SkepException.notSupported("dfs -chmod on another machine's file system");
            }
            guard.checkRemovable(item);
        }
        for (Item item : items) {
            for (Item entry : given.has("-R") ? item.tree().reversed() : List.of(item)) {
                try {
                    if (!Files.isSymbolicLink(entry.path())) {
                        Files.setPosixFilePermissions(entry.path(), permissions);
                    }
                } catch (IOException e) {
                    throw SkepException.io("change the mode of " + entry.shown(), e);
                }
            }
        }
        return Result.NONE;
    }
}
