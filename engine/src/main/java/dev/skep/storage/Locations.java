package dev.skep.storage;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;

/** Paths as statements write them and as Hive prints them. */
public final class Locations {
    private Locations() {}

    /** The absolute path for a path or a {@code file:} URI. As in Hadoop, a percent sign stands for itself. */
    public static Path resolve(String text) {
        return resolve(Path.of(""), text);
    }

    /** As {@link #resolve(String)}, with a relative path taken from the given folder. */
    public static Path resolve(Path base, String text) {
        String path = text;
        int colon = text.indexOf(':');
        if (colon > 1 && text.startsWith("/", colon + 1) && text.indexOf('/') > colon) {
            String scheme = text.substring(0, colon).toLowerCase(Locale.ROOT);
            if (!scheme.equals("file") && !scheme.equals("pfile")) {
                throw scheme.matches("(web)?hdfs|viewfs|s3[an]?|gs|(abfs|wasb|http)s?|adl|o3?fs|oss")
                        ? SkepException.notSupported("the file system of '" + text + "'")
                        : new SkepException(
                                ErrorCode.INVALID_VALUE, "'" + scheme + "' in '" + text + "' names no file system");
            }
            path = withoutLocalHost(text.substring(colon + 1), text);
        }
        if (path.isEmpty()) {
            throw new SkepException(ErrorCode.INVALID_VALUE, "a path cannot be empty");
        }
        try {
            return base.resolve(path).toAbsolutePath().normalize();
        } catch (InvalidPathException e) {
            throw new SkepException(ErrorCode.INVALID_VALUE, "'" + text + "' is not a path: " + e.getReason(), e);
        }
    }

    private static String withoutLocalHost(String rest, String uri) {
        if (!rest.startsWith("//") || rest.startsWith("///")) {
            return rest;
        }
        if (rest.startsWith("//localhost/")) {
            return rest.substring("//localhost".length());
        }
        throw new SkepException(
                ErrorCode.INVALID_VALUE, "'" + uri + "' names a host. A local path starts with file:/// or with /");
    }

    public static String uri(Path path) {
        return "file:" + path;
    }

    /** The path without symbolic links, as far as it exists. */
    public static Path real(Path path) {
        Path existing = nearestExisting(path);
        try {
            return existing.toRealPath().resolve(existing.relativize(path));
        } catch (IOException e) {
            throw SkepException.io("resolve " + path, e);
        }
    }

    /** The absolute path itself if it exists, or else the closest folder above it that does. */
    public static Path nearestExisting(Path path) {
        Path parent = path.getParent();
        return parent == null || Files.exists(path) ? path : nearestExisting(parent);
    }

    /** Where the file system of a path is mounted. A file can be renamed between two paths for which this is equal. */
    public static Path fileSystemOf(Path path) {
        Path existing = nearestExisting(path);
        try {
            Path mount = existing.toRealPath();
            Object device = device(mount);
            // The device alone does not tell: a container's volumes may share one, and no rename crosses between them.
            for (Path parent = mount.getParent();
                    parent != null && device(parent).equals(device);
                    parent = parent.getParent()) {
                mount = parent;
            }
            return mount;
        } catch (IOException e) {
            throw SkepException.io("read " + existing, e);
        }
    }

    private static Object device(Path path) throws IOException {
        return path.getFileSystem().supportedFileAttributeViews().contains("unix")
                ? Files.getAttribute(path, "unix:dev")
                : Files.getFileStore(path);
    }
}
