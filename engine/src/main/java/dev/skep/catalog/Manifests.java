package dev.skep.catalog;

import static dev.skep.catalog.store.Store.SEPARATOR;

import dev.skep.catalog.store.Decoder;
import dev.skep.catalog.store.Encoder;
import dev.skep.catalog.store.Section;
import dev.skep.catalog.store.Store;
import dev.skep.format.FileSchema;
import dev.skep.format.StorageFormat;
import dev.skep.storage.DataFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One table's statistics in the store: exact figures for each file, and sketches for each partition. */
final class Manifests {
    private final Store store;
    private final long table;
    private final IdentityHashMap<FileSchema, Fingerprints> fingerprints = new IdentityHashMap<>();

    Manifests(Store store, long table) {
        this.store = store;
        this.table = table;
    }

    /** With {@code rowsAlone}, also figures whose columns are out of date, as long as the rows are the same. */
    Map<DataFile, byte[]> figures(Listing listing, boolean rowsAlone) {
        Map<DataFile, byte[]> figures = new HashMap<>();
        // Which rows of a transactional table's file count depends on other files.
        if (listing.files().isEmpty() || listing.schema().format().acid() != null) {
            return figures;
        }
        Partition partition = listing.partition();
        String prefix = partition.name() + SEPARATOR;
        Fingerprints now = fingerprints(listing.schema());
        Map<DataFile, byte[]> recorded = new HashMap<>();
        for (Store.Entry entry : store.scan(table, Section.MANIFEST, prefix)) {
            Path path = partition.folder().resolve(entry.key().substring(prefix.length()));
            Decoder in = new Decoder(entry.value());
            DataFile file = new DataFile(path.toString(), in.number(), in.number(), in.number());
            Fingerprints then = new Fingerprints(in.number(), in.number());
            if (rowsAlone ? then.rows == now.rows : then.values == now.values) {
                recorded.put(file, in.bytes());
            }
        }
        for (DataFile file : listing.files()) {
            byte[] found = recorded.get(file);
            if (found != null) {
                figures.put(file, found);
            }
        }
        return figures;
    }

    void record(Partition partition, FileSchema schema, DataFile file, byte[] figures) {
        put(partition, file, fingerprints(schema), figures);
    }

    private void put(Partition partition, DataFile file, Fingerprints read, byte[] figures) {
        Encoder out =
                new Encoder().number(file.size()).number(file.modifiedNanos()).number(file.inode());
        out.number(read.values).number(read.rows).bytes(figures);
        store.put(table, Section.MANIFEST, key(partition, file), out.toBytes());
    }

    /** Gives a copy the figures that are recorded under its path, if they are those of its original. */
    void renew(Partition partition, Predicate<DataFile> isOriginal, DataFile copy) {
        byte[] stored = store.get(table, Section.MANIFEST, key(partition, copy));
        Decoder in = stored == null ? null : new Decoder(stored);
        if (in != null && isOriginal.test(new DataFile(copy.location(), in.number(), in.number(), in.number()))) {
            put(partition, copy, new Fingerprints(in.number(), in.number()), in.bytes());
        }
    }

    void forget(Partition partition, DataFile file) {
        store.delete(table, Section.MANIFEST, key(partition, file));
    }

    /** Forgets the figures and the sketches of a partition. */
    void forget(String partition) {
        store.deleteAll(table, Section.MANIFEST, partition + SEPARATOR);
        store.delete(table, Section.SKETCHES, partition);
    }

    /** Hands what is known of a partition to another, whose folder gets the files. */
    void transfer(String partition, Manifests target, String targetPartition) {
        for (Store.Entry entry : store.scan(table, Section.MANIFEST, partition + SEPARATOR)) {
            String key = targetPartition + entry.key().substring(partition.length());
            store.put(target.table, Section.MANIFEST, key, entry.value());
        }
        for (Section section : new Section[] {Section.SKETCHES, Section.GENERATION}) {
            byte[] value = store.get(table, section, partition);
            if (value != null) {
                store.put(target.table, section, targetPartition, value);
            }
        }
        forget(partition);
    }

    byte @Nullable [] sketches(String partition) {
        return store.get(table, Section.SKETCHES, partition);
    }

    void setSketches(String partition, byte @Nullable [] sketches) {
        if (sketches == null) {
            store.delete(table, Section.SKETCHES, partition);
        } else {
            store.put(table, Section.SKETCHES, partition, sketches);
        }
    }

    private Fingerprints fingerprints(FileSchema schema) {
        return fingerprints.computeIfAbsent(schema, Fingerprints::of);
    }

    /** Of all that a file's values depend on, and of the part that decides what its rows are. */
    private record Fingerprints(long values, long rows) {
        static Fingerprints of(FileSchema schema) {
            StorageFormat format = schema.format();
            Map<String, String> framing = new TreeMap<>();
            format.properties().forEach((key, value) -> {
                if (key.startsWith("skip.")
                        || key.contains("delim")
                        || key.endsWith("Char")
                        || key.startsWith("serialization.e")) {
                    framing.put(key, value);
                }
            });
            FileSchema rows =
                    new FileSchema(new StorageFormat(format.serde(), format.inputFormat(), "", framing), List.of());
            return new Fingerprints(StoredDefinitions.fingerprint(schema), StoredDefinitions.fingerprint(rows));
        }
    }

    private static String key(Partition partition, DataFile file) {
        return partition.name() + SEPARATOR + partition.folder().relativize(file.path());
    }
}
