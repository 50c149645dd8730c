package dev.skep.catalog;

import dev.skep.format.Container;
import dev.skep.format.FileSchema;
import dev.skep.format.StorageFormat;
import dev.skep.storage.Locations;
import dev.skep.type.Field;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * The definition of a table or a view. Names of databases, tables and columns are in lower case.
 *
 * @param id tells the table from earlier ones of its name, and survives a rename; negative for a temporary table
 * @param location the absolute path of its folder; empty for a view
 * @param created in seconds since the epoch
 */
public record Table(
        long id,
        String database,
        String name,
        Kind kind,
        String location,
        Storage storage,
        List<Field> partitionColumns,
        Map<String, String> properties,
        List<TableConstraint> constraints,
        @Nullable ViewText view,
        Owner owner,
        long created)
        implements Serializable {
    public static final String COMMENT = "comment";
    public static final String BUCKETING_VERSION = "bucketing_version";

    /** Named as DESCRIBE FORMATTED shows them. */
    public enum Kind {
        MANAGED_TABLE,
        EXTERNAL_TABLE,
        VIRTUAL_VIEW,
        MATERIALIZED_VIEW
    }

    public static long newId(boolean temporary) {
        long id = ThreadLocalRandom.current().nextLong(1, Long.MAX_VALUE);
        return temporary ? -id : id;
    }

    /** A table over files that no database lists, to be given to {@link Catalog#attach}. */
    public static Table unlisted(String name, String location, FileSchema schema, List<Field> partitionColumns) {
        Storage storage = new Storage(schema.columns(), Map.of(), schema.format(), Bucketing.NONE, Skew.NONE);
        return new Table(
                newId(true),
                "",
                name,
                Kind.EXTERNAL_TABLE,
                location,
                storage,
                partitionColumns,
                Map.of(),
                List.of(),
                null,
                Owner.currentUser(),
                0);
    }

    public String qualifiedName() {
        return database.isEmpty() ? name : database + "." + name;
    }

    public Path folder() {
        return Locations.path(location);
    }

    /** The columns that the files hold. */
    public List<Field> columns() {
        return storage.columns();
    }

    /** The columns of {@code SELECT *}: those in the files, then the partition columns. */
    public List<Field> allColumns() {
        List<Field> all = new ArrayList<>(columns());
        all.addAll(partitionColumns);
        return all;
    }

    public Bucketing bucketing() {
        return storage.bucketing();
    }

    /** Which of Hive's two hashes chooses a row's bucket. */
    public int bucketingVersion() {
        return "2".equals(properties.get(BUCKETING_VERSION)) ? 2 : 1;
    }

    /** Text that differs whenever rows would go to other buckets; empty if there are none. */
    public String bucketingRule() {
        Bucketing bucketing = bucketing();
        return bucketing.isBucketed() ? bucketingVersion() + " " + bucketing.count() + " " + bucketing.columns() : "";
    }

    public boolean isPartitioned() {
        return !partitionColumns.isEmpty();
    }

    public boolean isTemporary() {
        return id < 0;
    }

    /** Whether it is a plain view, which has no files. */
    public boolean isView() {
        return kind == Kind.VIRTUAL_VIEW;
    }

    /** Whether dropping the table or a partition removes the files. */
    public boolean ownsData() {
        return kind == Kind.EXTERNAL_TABLE ? flag("external.table.purge") : !isView();
    }

    /** Whether a property is set to true. */
    public boolean flag(String property) {
        return Boolean.parseBoolean(properties.get(property));
    }

    /** What the files of a new or overwritten partition are written with. */
    public FileSchema schema() {
        return schema(storage);
    }

    /** What files that were stored in the given way are read with: their own format, and the table's columns. */
    public FileSchema schema(Storage stored) {
        StorageFormat format = stored.format();
        Map<String, String> merged = new TreeMap<>(format.properties());
        // The table's Avro schema is the reader's in every partition, however it was given.
        storage.format().properties().forEach((key, value) -> {
            if (key.startsWith("avro.schema.")) {
                merged.put(key, value);
            }
        });
        merged.putAll(properties);
        TableProperties.DESCRIPTIVE.forEach(merged::remove);
        return new FileSchema(
                new StorageFormat(format.serde(), format.inputFormat(), format.outputFormat(), merged),
                columns(),
                needsOwnColumns(stored) ? stored.columns() : List.of());
    }

    /** Files that carry their schema are matched with the table's columns by their readers. */
    private boolean needsOwnColumns(Storage stored) {
        return !stored.columns().equals(columns())
                && !Container.ofInputFormat(stored.format().inputFormat()).carriesSchema();
    }

    public Table withName(String newDatabase, String newName) {
        return new Table(
                id,
                newDatabase,
                newName,
                kind,
                location,
                storage,
                partitionColumns,
                properties,
                constraints,
                view,
                owner,
                created);
    }

    public Table withKind(Kind newKind) {
        return new Table(
                id,
                database,
                name,
                newKind,
                location,
                storage,
                partitionColumns,
                properties,
                constraints,
                view,
                owner,
                created);
    }

    public Table withLocation(Path folder) {
        return new Table(
                id,
                database,
                name,
                kind,
                folder.toString(),
                storage,
                partitionColumns,
                properties,
                constraints,
                view,
                owner,
                created);
    }

    public Table withStorage(Storage newStorage) {
        return new Table(
                id,
                database,
                name,
                kind,
                location,
                newStorage,
                partitionColumns,
                properties,
                constraints,
                view,
                owner,
                created);
    }

    public Table withPartitionColumns(List<Field> newColumns) {
        return new Table(
                id, database, name, kind, location, storage, newColumns, properties, constraints, view, owner, created);
    }

    public Table withProperties(Map<String, String> newProperties) {
        return new Table(
                id,
                database,
                name,
                kind,
                location,
                storage,
                partitionColumns,
                newProperties,
                constraints,
                view,
                owner,
                created);
    }

    public Table withConstraints(List<TableConstraint> newConstraints) {
        return new Table(
                id,
                database,
                name,
                kind,
                location,
                storage,
                partitionColumns,
                properties,
                newConstraints,
                view,
                owner,
                created);
    }

    public Table withView(ViewText newView) {
        return new Table(
                id,
                database,
                name,
                kind,
                location,
                storage,
                partitionColumns,
                properties,
                constraints,
                newView,
                owner,
                created);
    }

    public Table withOwner(Owner newOwner) {
        return new Table(
                id,
                database,
                name,
                kind,
                location,
                storage,
                partitionColumns,
                properties,
                constraints,
                view,
                newOwner,
                created);
    }
}
