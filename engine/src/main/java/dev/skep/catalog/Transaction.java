package dev.skep.catalog;

import dev.skep.error.SkepException;
import java.nio.file.Path;

/** Changes to any number of tables and folders that happen together or not at all. Closing it uncommitted undoes it. */
public final class Transaction implements AutoCloseable {
    /** Creates a table at the commit, so that it appears together with the rows written to it. */
    public void create(Table table) {
        throw SkepException.notSupported("the catalog");
    }

    /** The changes to one table; the same object for each call. */
    public TableWrite write(Table table) {
        throw SkepException.notSupported("the catalog");
    }

    /** Replaces what a folder holds, for INSERT OVERWRITE DIRECTORY. Refuses a folder that holds something precious. */
    public FolderWrite overwrite(Path folder) {
        throw SkepException.notSupported("the catalog");
    }

    public void commit() {
        throw SkepException.notSupported("the catalog");
    }

    @Override
    public void close() {}
}
