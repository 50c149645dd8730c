package dev.skep.catalog;

import static java.util.Objects.requireNonNull;

import dev.skep.catalog.commit.Warehouse;
import dev.skep.catalog.store.Decoder;
import dev.skep.catalog.store.Encoder;
import dev.skep.catalog.store.Section;
import dev.skep.catalog.store.Store;
import dev.skep.filter.Domain;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** One table's partitions in the store, for the length of a snapshot or a commit. */
final class StoredPartitions implements PartitionEntries {
    private final Warehouse warehouse;
    private final Store store;
    private final FolderClaims claims;
    private final Table table;
    private final Map<String, Storage> storages = new HashMap<>();
    private final Map<Storage, String> storageKeys = new HashMap<>();

    StoredPartitions(Warehouse warehouse, FolderClaims claims, Table table) {
        this.warehouse = warehouse;
        this.store = warehouse.store();
        this.claims = claims;
        this.table = table;
    }

    @Override
    public Optional<Partition> find(String name) {
        if (!table.isPartitioned()) {
            return Optional.of(Partition.whole(table));
        }
        byte[] stored = store.get(table.id(), Section.PARTITION, name);
        return stored == null ? Optional.empty() : Optional.of(decode(name, stored));
    }

    @Override
    public List<Partition> all() {
        return table.isPartitioned() ? startingWith("") : List.of(find("").orElseThrow());
    }

    private List<Partition> startingWith(String prefix) {
        List<Partition> partitions = new ArrayList<>();
        for (Store.Entry entry : store.scan(table.id(), Section.PARTITION, prefix)) {
            partitions.add(decode(entry.key(), entry.value()));
        }
        return partitions;
    }

    /** Looks up by name as far as the domains fix the leading columns, so that the others are not even read. */
    @Override
    public List<Partition> fitting(Map<Integer, Domain> domains, UnaryOperator<List<String>> choose) {
        List<String> prefixes = PartitionPrefixes.of(table.partitionColumns(), domains);
        if (prefixes.contains("")) {
            return all();
        }
        SortedMap<String, Partition> found = new TreeMap<>();
        for (String prefix : prefixes) {
            for (Partition partition : prefix.endsWith("/")
                    ? startingWith(prefix)
                    : find(prefix).stream().toList()) {
                found.put(partition.name(), partition);
            }
        }
        for (Store.Entry entry : store.scan(table.id(), Section.IRREGULAR, "")) {
            found.put(entry.key(), find(entry.key()).orElseThrow());
        }
        return List.copyOf(found.values());
    }

    private Partition decode(String name, byte[] stored) {
        Decoder in = new Decoder(stored);
        Path folder = in.flag() ? warehouse.resolve(in.text()) : table.folder().resolve(name);
        return new Partition(name, folder, storage(in.text()), in.map(), in.number());
    }

    private Storage storage(String key) {
        Storage storage = storages.get(key);
        if (storage == null) {
            storage = StoredDefinitions.storage(requireNonNull(store.get(table.id(), Section.STORAGE, key)));
            storages.put(key, storage);
            storageKeys.put(storage, key);
        }
        return storage;
    }

    @Override
    public void add(Partition partition) {
        boolean elsewhere = isElsewhere(partition);
        Encoder out = new Encoder().optionalText(elsewhere ? warehouse.stored(partition.folder()) : null);
        out.text(keyOf(partition.storage())).map(partition.properties()).number(partition.created());
        store.put(table.id(), Section.PARTITION, partition.name(), out.toBytes());
        if (elsewhere) {
            claims.claim(partition.folder(), table, partition.name());
        }
        if (!PartitionPrefixes.isRegular(table.partitionColumns(), partition.values())) {
            store.put(table.id(), Section.IRREGULAR, partition.name(), Store.NOTHING);
        }
    }

    @Override
    public void remove(Partition partition) {
        store.delete(table.id(), Section.PARTITION, partition.name());
        store.delete(table.id(), Section.IRREGULAR, partition.name());
        releaseFolder(partition);
    }

    @Override
    public void releaseFolders() {
        all().forEach(this::releaseFolder);
    }

    private void releaseFolder(Partition partition) {
        if (isElsewhere(partition)) {
            claims.release(partition.folder(), table, partition.name());
        }
    }

    @Override
    public Optional<String> neighbourIn(Partition partition, boolean orSame) {
        if (isElsewhere(partition) && partition.folder().startsWith(table.folder())) {
            String name = table.folder().relativize(partition.folder()).toString();
            List<Partition> near = new ArrayList<>(startingWith(name.isEmpty() ? "" : name + "/"));
            find(name).filter(_ -> orSame).ifPresent(near::add);
            for (Partition other : near) {
                if (!isElsewhere(other)) {
                    return Optional.of("the partition " + other.name());
                }
            }
        }
        return table.isPartitioned() ? claims.otherPartition(partition, table, orSame) : Optional.empty();
    }

    private boolean isElsewhere(Partition partition) {
        return !table.isView() && !partition.folder().equals(table.folder().resolve(partition.name()));
    }

    private String keyOf(Storage storage) {
        String key = storageKeys.get(storage);
        if (key == null) {
            byte[] encoded = StoredDefinitions.encode(storage);
            key = Long.toHexString(StoredDefinitions.fingerprint(encoded));
            store.put(table.id(), Section.STORAGE, key, encoded);
            storageKeys.put(storage, key);
        }
        return key;
    }

    @Override
    public List<Listing> list(Table asRead, List<Partition> chosen) {
        return Listing.ofFolders(asRead, chosen);
    }

    @Override
    public long countWrite(String name, boolean addsFiles) {
        if (!addsFiles) {
            return 0;
        }
        byte[] stored = store.get(table.id(), Section.GENERATION, name);
        long generation = stored == null ? 0 : new Decoder(stored).number();
        store.put(
                table.id(),
                Section.GENERATION,
                name,
                new Encoder().number(generation + 1).toBytes());
        return generation;
    }
}
