package dev.skep.command.ddl;

import dev.skep.catalog.CatalogEditor;
import dev.skep.catalog.Database;
import dev.skep.catalog.Owner;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Snapshot;
import dev.skep.catalog.Storage;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableConstraint;
import dev.skep.catalog.TableProperties;
import dev.skep.command.CommandContext;
import dev.skep.config.TableSettings;
import dev.skep.config.WriteSettings;
import dev.skep.error.ErrorCode;
import dev.skep.error.Position;
import dev.skep.error.SkepException;
import dev.skep.function.cast.Casts;
import dev.skep.storage.Locations;
import dev.skep.syntax.tree.Alteration;
import dev.skep.syntax.tree.ColumnDefinition;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.syntax.tree.TableName;
import dev.skep.type.Field;
import dev.skep.type.Primitive;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** One run of an {@link AlterTable}: checks that the change suits the object, and hands it to the class for its kind. */
final class TableAlteration {
    private final AlterTable statement;
    private final CatalogEditor editor;
    private final CommandContext context;
    private final Table table;
    private final Position position;

    TableAlteration(AlterTable statement, CatalogEditor editor, CommandContext context) {
        this.statement = statement;
        this.editor = editor;
        this.context = context;
        this.table = context.table(statement.table());
        this.position = statement.table().position();
    }

    void run() {
        Alteration alteration = statement.change();
        boolean anyKind = alteration instanceof Alteration.SetProperties
                || alteration instanceof Alteration.UnsetProperties
                || alteration instanceof Alteration.SetOwner;
        if (!(anyKind && table.kind() == Table.Kind.MATERIALIZED_VIEW && !statement.view())) {
            (statement.view() ? ObjectKind.VIEW : ObjectKind.TABLE).require(table, statement.table());
        }
        if (statement.view()
                && !(anyKind
                        || alteration instanceof Alteration.Rename
                        || alteration instanceof Alteration.AddPartitions
                        || alteration instanceof Alteration.DropPartitions)) {
            throw SkepException.invalid(
                    position, "a view has only a name, a query, properties and partitions to alter");
        }
        try (Snapshot snapshot = context.catalog().snapshot()) {
            PartitionSpec spec = statement.partition();
            PartitionChanges partitions = new PartitionChanges(table, snapshot, editor, context);
            if (spec == null) {
                alterTable(alteration, snapshot, partitions);
            } else if (alteration instanceof Alteration.RenamePartition(PartitionSpec to)) {
                partitions.rename(spec, to);
            } else {
                if (!context.settings().get(WriteSettings.DYNAMIC_PARTITIONS)) {
                    var _ = PartitionSpecs.name(table, spec, context);
                }
                alterPartitions(alteration, PartitionSpecs.existing(table, spec, snapshot, context));
            }
        } catch (SkepException e) {
            throw e.at(position);
        }
    }

    private void alterTable(Alteration alteration, Snapshot snapshot, PartitionChanges partitions) {
        switch (alteration) {
            case Alteration.Rename(TableName to) -> rename(to);
            case Alteration.SetProperties set -> setProperties(merged(table.properties(), set.properties()));
            case Alteration.UnsetProperties unset -> setProperties(without(table.properties(), unset));
            case Alteration.SetOwner set ->
                save(table.withOwner(new Owner(set.owner(), set.kind().toUpperCase(Locale.ROOT))));
            case Alteration.SetLocation set ->
                save(table.withLocation(Locations.resolve(set.location(), context.settings())));
            case Alteration.AddConstraint add -> save(Constraints.add(table, List.of(add.constraint()), context));
            case Alteration.DropConstraint drop -> save(ConstraintChanges.drop(table, drop.name()));
            case Alteration.ChangePartitionColumn retype -> save(withPartitionColumn(retype.column(), snapshot));
            case Alteration.AddPartitions add -> partitions.add(add);
            case Alteration.DropPartitions drop -> partitions.drop(drop);
            case Alteration.ExchangePartition exchange -> partitions.exchange(exchange);
            case Alteration.Touch touch when touch.partitions().isEmpty() -> save(table);
            case Alteration.Touch touch ->
                touch.partitions()
                        .forEach(spec ->
                                alterPartitions(touch, List.of(PartitionSpecs.one(table, spec, snapshot, context))));
            case Alteration.RenamePartition _ -> throw SkepException.invalid(position, "name the partition to rename");
            default -> alterStorage(alteration, snapshot);
        }
    }

    private void alterStorage(Alteration alteration, Snapshot snapshot) {
        if (ColumnChanges.cascades(alteration) && !table.isPartitioned()) {
            throw SkepException.invalid(position, "CASCADE is for partitions, and this table has none");
        }
        Table altered = table.withStorage(new StorageChanges(table, context).apply(alteration, table.storage()));
        new ColumnChanges(table, context).checkTypes(altered.columns());
        altered = ConstraintChanges.followColumns(table, altered, alteration, editor, context);
        List<Partition> partitions =
                table.isPartitioned() && ColumnChanges.cascades(alteration) ? snapshot.partitions(table) : List.of();
        save(altered);
        Storage model = altered.storage();
        editor.alter(
                altered,
                partitions,
                partition -> partition.withStorage(partition.storage().withColumns(model.columns(), model.comments())));
    }

    private void alterPartitions(Alteration alteration, List<Partition> partitions) {
        if (ColumnChanges.cascades(alteration)) {
            throw SkepException.invalid(position, "CASCADE is for a whole table, so it takes no PARTITION clause");
        }
        if (alteration instanceof Alteration.SetLocation && partitions.size() > 1) {
            throw SkepException.invalid(
                    position, "SET LOCATION takes one partition, but the clause matches " + partitions.size());
        }
        StorageChanges changes = new StorageChanges(table, context);
        Map<Storage, Storage> altered = new HashMap<>();
        editor.alter(table, partitions, before -> {
            Partition partition = before.withProperties(PropertyRules.touched(before.properties(), context));
            return switch (alteration) {
                case Alteration.Touch _ -> partition;
                case Alteration.SetLocation set ->
                    partition.withFolder(Locations.resolve(set.location(), context.settings()));

                default ->
                    partition.withStorage(
                            altered.computeIfAbsent(partition.storage(), own -> changes.apply(alteration, own)));
            };
        });
    }

    private void save(Table altered) {
        editor.alter(table, altered.withProperties(PropertyRules.touched(altered.properties(), context)));
    }

    private void rename(TableName to) {
        TableCommands.refuseIfMaterialized(table, statement.table(), context);
        NameRules.checkName(to.name(), to.position(), context);
        Database database = context.catalog().database(to.databaseOr(context.database()));
        if (database.name().equals(table.database()) && to.name().equals(table.name())) {
            return;
        }
        ForeignKeys.Update renamedKey = key -> new TableConstraint.Parent(database.name(), to.name(), key.columns());
        Table renamed = ForeignKeys.withParent(table, table, renamedKey).withName(database.name(), to.name());
        // As in Hive, the files follow the name only if they are the table's own and it was given no LOCATION.
        if (table.kind() == Table.Kind.MANAGED_TABLE
                && table.folder()
                        .equals(context.catalog().database(table.database()).folderOf(table.name(), false))) {
            renamed = renamed.withLocation(database.folderOf(to.name(), false));
        }
        ForeignKeys.updateChildren(table, renamedKey, editor, context);
        editor.rename(table, renamed.withProperties(PropertyRules.touched(table.properties(), context)));
    }

    private void setProperties(Map<String, String> given) {
        Table altered = table.withProperties(PropertyRules.completed(given));
        if (table.view() == null) {
            altered = altered.withKind(
                    altered.flag(TableProperties.EXTERNAL) ? Table.Kind.EXTERNAL_TABLE : Table.Kind.MANAGED_TABLE);
            altered = altered.withStorage(new StorageChanges(altered, context).settled(altered.storage()));
        }
        PropertyRules.check(altered);
        PropertyRules.checkChange(table, altered);
        save(altered);
    }

    private static Map<String, String> merged(Map<String, String> properties, Map<String, String> more) {
        Map<String, String> merged = new TreeMap<>(properties);
        merged.putAll(more);
        return merged;
    }

    private Map<String, String> without(Map<String, String> properties, Alteration.UnsetProperties unset) {
        Map<String, String> rest = new TreeMap<>(properties);
        for (String key : unset.keys()) {
            if (rest.remove(key) == null && !unset.ifExists() && !TableProperties.isStatistic(key)) {
                throw new SkepException(
                        ErrorCode.NOT_FOUND, "'" + statement.table() + "' has no property '" + key + "'");
            }
        }
        return rest;
    }

    private Table withPartitionColumn(ColumnDefinition column, Snapshot snapshot) {
        int index = PartitionSpecs.indexOf(table, column.name());
        List<Field> columns = new ArrayList<>(table.partitionColumns());
        columns.set(index, new Field(column.name().name(), column.type()));
        ColumnLists.check(table.columns(), columns, position);
        for (Partition partition : snapshot.partitions(table)) {
            String value = partition.values().get(index);
            if (!value.equals(context.settings().get(TableSettings.DEFAULT_PARTITION))
                    && Casts.convert(value, Primitive.STRING, column.type(), context.functions()) == null) {
                throw SkepException.invalid(
                        column.name().position(),
                        "partition " + partition.name() + " has a value that is no " + column.type()
                                + ". Rename or drop it first");
            }
        }
        Storage storage = table.storage()
                .withColumns(
                        table.columns(), ColumnLists.comments(table.storage().comments(), List.of(column)));
        return table.withPartitionColumns(columns).withStorage(storage);
    }
}
