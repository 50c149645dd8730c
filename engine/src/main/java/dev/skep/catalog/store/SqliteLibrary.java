package dev.skep.catalog.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.sqlite.SQLiteJDBCLoader;
import org.sqlite.util.LibraryLoaderUtil;

/** Keeps SQLite's native library in the user's cache folder, as the driver would unpack it again for every process. */
final class SqliteLibrary {
    private static final String FOLDER_PROPERTY = "org.sqlite.lib.path";

    private static boolean prepared;

    private SqliteLibrary() {}

    static synchronized void prepare() {
        if (prepared || System.getProperty(FOLDER_PROPERTY) != null) {
            return;
        }
        prepared = true;
        String platform = System.getProperty("os.name") + "-" + System.getProperty("os.arch");
        Path folder = cacheFolder().resolve("sqlite-" + SQLiteJDBCLoader.getVersion() + "-" + platform);
        Path library = folder.resolve(LibraryLoaderUtil.getNativeLibName());
        try {
            if (!Files.exists(library)) {
                unpack(folder, library);
            }
            System.setProperty(FOLDER_PROPERTY, folder.toString());
        } catch (IOException e) {
            // Without a cache folder the driver unpacks its own copy, which is only slower.
        }
    }

    private static Path cacheFolder() {
        String cache = System.getenv("XDG_CACHE_HOME");
        return cache == null || cache.isEmpty()
                ? Path.of(System.getProperty("user.home"), ".cache", "skep")
                : Path.of(cache, "skep");
    }

    private static void unpack(Path folder, Path library) throws IOException {
        String resource = LibraryLoaderUtil.getNativeLibResourcePath() + "/" + library.getFileName();
        try (InputStream in = SQLiteJDBCLoader.class.getResourceAsStream(resource)) {
            if (in == null) {
                throw new IOException("the driver has no " + resource);
            }
            Path draft = Files.createTempFile(Files.createDirectories(folder), "library", ".new");
            Files.copy(in, draft, StandardCopyOption.REPLACE_EXISTING);
            Files.move(draft, library, StandardCopyOption.ATOMIC_MOVE);
        }
    }
}
