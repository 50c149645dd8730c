package dev.skep.estate.udf;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.function.user.Jar;
import dev.skep.storage.Locations;
import dev.skep.storage.RecentlyUsed;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** One class loader for each list of jars, so that a function's static state outlives a statement as it does in Hive. */
final class JarLoaders {
    private static final int KEPT = 32;

    /** One that drops out is not closed, as a statement may still be running its classes. */
    private final RecentlyUsed<List<Jar>, ClassLoader> loaders = new RecentlyUsed<>(KEPT);

    private final Map<Jar, Path> downloads = new HashMap<>();

    synchronized ClassLoader of(List<Jar> jars) {
        return loaders.get(
                jars,
                () -> new URLClassLoader(
                        "udf", jars.stream().map(this::url).toArray(URL[]::new), JarLoaders.class.getClassLoader()));
    }

    private URL url(Jar jar) {
        try {
            Path path = Locations.isRemote(jar.location()) ? download(jar) : Path.of(jar.location());
            if (!Files.isDirectory(path)) {
                // A class loader would pass over a broken jar without a word.
                new ZipFile(path.toFile()).close();
            }
            return path.toUri().toURL();
        } catch (ZipException e) {
            throw new SkepException(ErrorCode.BAD_FILE, jar.location() + " is not a jar: " + e.getMessage(), e);
        } catch (IOException e) {
            throw SkepException.io("read " + jar.location(), e);
        }
    }

    private Path download(Jar jar) throws IOException {
        Path copy = downloads.get(jar);
        if (copy == null) {
            copy = Files.createTempFile("skep-udf-", ".jar");
            copy.toFile().deleteOnExit();
            try (OutputStream out = Files.newOutputStream(copy)) {
                Files.copy(Locations.path(jar.location()), out);
            }
            downloads.put(jar, copy);
        }
        return copy;
    }
}
