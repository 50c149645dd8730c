package dev.skep.catalog;

import dev.skep.error.SkepException;
import dev.skep.filter.Domain;
import dev.skep.storage.DataFile;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The warehouse between two commits. Hold it only to list: listed files stay readable after it is closed. */
public final class Snapshot implements AutoCloseable {
    /** All of them, in name order. A table without partition columns has one, named "". */
    public List<Partition> partitions(Table table) {
        throw SkepException.notSupported("the catalog");
    }

    /** At least those that fit the domains, which go by position among the partition columns. */
    public List<Partition> partitions(Table table, Map<Integer, Domain> domains) {
        throw SkepException.notSupported("the catalog");
    }

    public Optional<Partition> partition(Table table, String name) {
        throw SkepException.notSupported("the catalog");
    }

    public List<Listing> list(Table table, List<Partition> partitions) {
        throw SkepException.notSupported("the catalog");
    }

    /** The exact figures of those files that have not changed, nor has their schema, since they were recorded. */
    public Map<DataFile, byte[]> figures(Table table, Listing listing) {
        throw SkepException.notSupported("the catalog");
    }

    /** Keeps figures that were worked out from listed files. */
    public void record(Table table, Listing listing, Map<DataFile, byte[]> figures) {
        throw SkepException.notSupported("the catalog");
    }

    public Optional<byte[]> sketches(Table table, String partition) {
        throw SkepException.notSupported("the catalog");
    }

    @Override
    public void close() {}
}
