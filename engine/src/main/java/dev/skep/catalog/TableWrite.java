package dev.skep.catalog;

import dev.skep.error.SkepException;
import dev.skep.format.FileSchema;
import dev.skep.storage.DataFile;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a transaction does to one table. Any thread may call it. Partitions go by name, which is "" for a table that has
 * none; one that is touched or given files is created if it is missing.
 */
public final class TableWrite {
    /** A path to write a new file at. The commit syncs the file. */
    public Path stage() {
        throw SkepException.notSupported("the catalog");
    }

    /** What files added to the partition must be written with: its own format, unless it is new or overwritten. */
    public FileSchema schema(String partition) {
        throw SkepException.notSupported("the catalog");
    }

    /**
     * Adds a staged file, or moves in a file from anywhere else.
     *
     * @param name such as {@code 000003_0.gz}; the commit inserts {@code _copy_N} if the name has been used
     * @param figures exact, for the manifest
     */
    public void add(String partition, Path file, String name, byte @Nullable [] figures) {
        throw SkepException.notSupported("the catalog");
    }

    /** Makes sure that the partition exists. */
    public void touch(String partition) {
        throw SkepException.notSupported("the catalog");
    }

    /** Retires the files and sketches that the partition has at the commit. */
    public void overwrite(String partition) {
        throw SkepException.notSupported("the catalog");
    }

    /** Retires one listed file. The commit fails with CONFLICT if it is gone or changed. */
    public void retire(String partition, DataFile file) {
        throw SkepException.notSupported("the catalog");
    }

    /** Makes the commit fail with CONFLICT unless the partition still has exactly the files that were read. */
    public void expect(String partition, List<DataFile> files) {
        throw SkepException.notSupported("the catalog");
    }

    /** Makes the commit fail with CONFLICT if the table has gained a partition besides these. */
    public void expectPartitions(Collection<String> names) {
        throw SkepException.notSupported("the catalog");
    }

    /** Keeps figures for a file that is already in the partition. */
    public void record(String partition, DataFile file, byte[] figures) {
        throw SkepException.notSupported("the catalog");
    }

    /** Replaces the partition's sketches at the commit. The function gets null if there are none, and may return it. */
    public void updateSketches(String partition, Function<byte @Nullable [], byte @Nullable []> update) {
        throw SkepException.notSupported("the catalog");
    }
}
