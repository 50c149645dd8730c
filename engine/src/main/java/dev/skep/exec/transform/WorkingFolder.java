package dev.skep.exec.transform;

import dev.skep.error.SkepException;
import dev.skep.storage.Disk;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A script's own temporary folder, which holds the files that the session has added. */
final class WorkingFolder {
    private final Path path;

    private WorkingFolder(Path path) {
        this.path = path;
    }

    static WorkingFolder with(List<String> files) {
        WorkingFolder folder;
        try {
            folder = new WorkingFolder(Files.createTempDirectory("skep-script"));
        } catch (IOException e) {
            throw SkepException.io("make a folder for a script", e);
        }
        for (String file : files) {
            try {
                folder.add(Path.of(file).toAbsolutePath());
            } catch (IOException e) {
                folder.remove();
                throw SkepException.io("give " + file + " to a script", e);
            }
        }
        return folder;
    }

    /** A file is copied, so that it can be made executable without a change to the user's own. */
    private void add(Path source) throws IOException {
        Path target = path.resolve(source.getFileName());
        Files.deleteIfExists(target);
        if (Files.isDirectory(source)) {
            Files.createSymbolicLink(target, source);
        } else {
            Files.copy(source, target).toFile().setExecutable(true);
        }
    }

    /** Prepares a command to run here. An added file is found by its bare name, before the PATH. */
    ProcessBuilder builder(List<String> words) {
        List<String> command = new ArrayList<>(words);
        File added = new File(path.toFile(), command.getFirst());
        if (added.isFile()) {
            command.set(0, added.getPath());
        }
        return new ProcessBuilder(command).directory(path.toFile());
    }

    void remove() {
        new Disk().deleteTree(path);
    }
}
