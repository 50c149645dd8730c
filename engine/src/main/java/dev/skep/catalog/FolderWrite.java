package dev.skep.catalog;

import dev.skep.error.SkepException;
import java.nio.file.Path;

/** The new contents of a folder that is no table's. Any thread may call it. */
public final class FolderWrite {
    /** A path to write a new file at. */
    public Path stage() {
        throw SkepException.notSupported("the catalog");
    }

    public void add(Path staged, String name) {
        throw SkepException.notSupported("the catalog");
    }
}
