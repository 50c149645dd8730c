package dev.skep.command.dfs;

import static java.util.Objects.requireNonNull;

import dev.skep.command.Result;
import dev.skep.storage.Disk;
import dev.skep.storage.Mounts;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The actions that copy or move files. Each checks all its paths before it touches one. */
record Copies(Operands given, Disk disk, Guard guard) {
    Result copy(boolean fromLocal, boolean toLocal) {
        copyAll(destinations(fromLocal, toLocal));
        return Result.NONE;
    }

    private void copyAll(Map<Item, Item> sources) {
        Map<Item, Item> copies = new LinkedHashMap<>();
        sources.forEach((target, source) -> {
            for (Item item : source.tree()) {
                String below = item.path().equals(source.path())
                        ? ""
                        : source.path().relativize(item.path()).toString();
                Item copy = guard.writable(below.isEmpty() ? target : target.child(below));
                if (copy.exists() && (item.isFolder() != copy.isFolder() || (!item.isFolder() && !given.has("-f")))) {
                    throw given.refusal(copy.shown() + " exists" + (copy.isFolder() ? "" : ". -f replaces a file"));
                }
                copies.put(copy, item);
            }
        });
        copies.forEach((copy, item) -> {
            if (item.isFolder()) {
                disk.createFolders(copy.path());
            } else {
                guard.write(copy, out -> Files.copy(item.path(), out));
            }
        });
    }

    Result move(boolean fromLocal) {
        Map<Item, Item> moves = destinations(fromLocal, false);
        moves.forEach((target, source) -> {
            guard.checkRemovable(source);
            if (target.exists()) {
                throw given.refusal(target.shown() + " exists");
            }
        });
        moves.forEach((target, source) -> {
            Path folder = requireNonNull(target.path().getParent());
            if (Mounts.fileSystemOf(source.path()).equals(Mounts.fileSystemOf(folder))
                    && !Mounts.renamesByCopying(folder)) {
                disk.createFolders(folder);
                disk.move(source.path(), target.path());
            } else {
                copyAll(Map.of(target, source));
                disk.deleteTree(source.path());
            }
        });
        return Result.NONE;
    }

    /** The source of each target. Sources go into the last path if it is a folder, and otherwise become it. */
    private Map<Item, Item> destinations(boolean fromLocal, boolean toLocal) {
        List<Item> sources = given.existing(given.paths.subList(0, given.paths.size() - 1), fromLocal);
        Item last = given.item(given.paths.getLast(), toLocal);
        boolean into = last.isFolder() || last.shown().endsWith("/");
        if (!into && sources.size() > 1) {
            throw given.refusal(last.shown() + " is not a folder, and there are several sources");
        }
        Map<Item, Item> destinations = new LinkedHashMap<>();
        for (Item source : sources) {
            Item target = guard.writable(into ? last.child(source.name()) : last);
            if (Mounts.real(target.path()).startsWith(Mounts.real(source.path()))) {
                throw given.refusal(target.shown() + " is " + source.shown() + " itself, or lies inside it");
            }
            if (destinations.put(target, source) != null) {
                throw given.refusal("two of the sources would become " + target.shown());
            }
        }
        return destinations;
    }

    Result merge() {
        Item target = guard.writable(given.item(given.paths.getLast(), true));
        List<Item> files = given.existing(given.paths.subList(0, given.paths.size() - 1), false).stream()
                .flatMap(item -> item.isFolder() ? item.children().stream() : List.of(item).stream())
                .filter(item -> !item.isFolder() && !item.name().matches("\\..*\\.crc"))
                .toList();
        if (target.isFolder()) {
            throw given.refusal(target.shown() + " is a folder");
        }
        guard.write(target, out -> {
            for (Item file : files) {
                Files.copy(file.path(), out);
                if (given.has("-nl")) {
                    out.write('\n');
                }
            }
        });
        return Result.NONE;
    }
}
