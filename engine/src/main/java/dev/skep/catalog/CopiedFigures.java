package dev.skep.catalog;

import dev.skep.catalog.commit.CopyListener;
import dev.skep.storage.DataFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Hands the figures of a table's files on to the copies that an object store makes when they are moved. */
final class CopiedFigures implements CopyListener {
    private final Entries entries;
    private final String database;
    private final String name;
    private final Map<Path, Partition> partitions = new HashMap<>();
    private @Nullable Manifests manifests;

    /** The table is looked up when the files have moved. */
    CopiedFigures(Entries entries, String database, String name) {
        this.entries = entries;
        this.database = database;
        this.name = name;
    }

    @Override
    public void copied(Predicate<DataFile> isOriginal, DataFile copy) {
        if (manifests == null) {
            entries.lasting().table(database, name).ifPresent(table -> {
                manifests = entries.manifests(table);
                entries.partitions(table).all().forEach(partition -> partitions.put(partition.folder(), partition));
            });
        }
        for (Path folder = copy.path().getParent(); folder != null; folder = folder.getParent()) {
            Partition partition = partitions.get(folder);
            if (partition != null && manifests != null) {
                manifests.renew(partition, isOriginal, copy);
            }
        }
    }
}
