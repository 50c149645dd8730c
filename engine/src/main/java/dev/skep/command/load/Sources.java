package dev.skep.command.load;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.storage.DataFile;
import dev.skep.storage.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.PatternSyntaxException;

/** Finds the files that the path of a LOAD stands for. */
final class Sources {
    private Sources() {}

    /** Takes a file, a folder, or a pattern for either. Hidden files count only if they are named outright. */
    static List<DataFile> of(Path pattern) {
        List<Path> matches = expand(pattern);
        if (matches.isEmpty()) {
            throw new SkepException(ErrorCode.NOT_FOUND, "no file matches " + pattern);
        }
        List<DataFile> files = new ArrayList<>();
        for (Path match : matches) {
            files.addAll(Folders.list(match));
        }
        if (files.isEmpty()) {
            throw new SkepException(ErrorCode.NOT_FOUND, pattern + " holds no files");
        }
        return files;
    }

    private static List<Path> expand(Path pattern) {
        if (Files.exists(pattern)) {
            return List.of(pattern);
        }
        Path parent = pattern.getParent();
        PathMatcher glob;
        try {
            glob = pattern.getFileSystem().getPathMatcher("glob:" + pattern.getFileName());
        } catch (PatternSyntaxException e) {
            throw new SkepException(
                    ErrorCode.INVALID_STATEMENT, pattern + " is not a pattern: " + e.getDescription(), e);
        }
        List<Path> matches = new ArrayList<>();
        for (Path folder : parent == null ? List.<Path>of() : expand(parent)) {
            for (Path entry : Folders.entries(folder)) {
                if (!Folders.isHidden(entry) && glob.matches(entry.getFileName())) {
                    matches.add(entry);
                }
            }
        }
        return matches;
    }
}
