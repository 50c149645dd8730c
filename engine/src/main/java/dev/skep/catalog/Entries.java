package dev.skep.catalog;

import dev.skep.catalog.commit.Warehouse;

/** An open warehouse with the typed views of its store. */
record Entries(Warehouse warehouse, FolderClaims claims, TableEntries tables) {
    static Entries of(Warehouse warehouse) {
        FolderClaims claims = new FolderClaims(warehouse);
        return new Entries(warehouse, claims, new TableEntries(warehouse, claims));
    }

    PartitionEntries partitions(Table table) {
        return new PartitionEntries(warehouse, claims, table);
    }

    Manifests manifests(Table table) {
        return new Manifests(warehouse.store(), table);
    }
}
