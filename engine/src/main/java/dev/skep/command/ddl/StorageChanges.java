package dev.skep.command.ddl;

import dev.skep.catalog.Bucketing;
import dev.skep.catalog.Skew;
import dev.skep.catalog.Storage;
import dev.skep.catalog.Table;
import dev.skep.command.CommandContext;
import dev.skep.error.SkepException;
import dev.skep.format.Formats;
import dev.skep.format.SerDe;
import dev.skep.format.StorageFormat;
import dev.skep.syntax.tree.Alteration;
import dev.skep.type.Field;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The alterations that apply alike to a table and to a partition: of its format, buckets and skew, and of its {@link ColumnChanges columns}. */
final class StorageChanges {

    private final Table table;
    private final CommandContext context;
    private final ColumnChanges columnChanges;

    StorageChanges(Table table, CommandContext context) {
        this.table = table;
        this.context = context;
        this.columnChanges = new ColumnChanges(table, context);
    }

    Storage apply(Alteration alteration, Storage storage) {
        StorageFormat format = storage.format();
        Bucketing buckets = storage.bucketing();
        columnChanges.checkAllowed(alteration, storage);
        return settled(
                switch (alteration) {
                    case Alteration.AddColumns add ->
                        ColumnChanges.withColumns(storage, storage.columns(), add.columns());
                    case Alteration.ReplaceColumns replace -> columnChanges.replace(storage, replace.columns());
                    case Alteration.ChangeColumn change -> columnChanges.change(storage, change);
                    case Alteration.DropColumn drop -> columnChanges.drop(storage, drop);
                    case Alteration.UpdateColumns _
                    when SerDe.of(format.serde()) == SerDe.LAZY_SIMPLE ->
                        throw SkepException.invalid(
                                "UPDATE COLUMNS takes the columns from a SerDe's own schema, and this SerDe has none");
                    case Alteration.UpdateColumns _ -> storage;
                    case Alteration.SetFileFormat set ->
                        withFormat(
                                storage,
                                StorageClauses.format(set.format(), format.serde(), context.settings()),
                                Map.of(),
                                List.of());
                    case Alteration.SetSerde set ->
                        withFormat(
                                storage,
                                new StorageFormat(
                                        StorageClauses.className(set.className(), null),
                                        format.inputFormat(),
                                        format.outputFormat(),
                                        Map.of()),
                                set.properties(),
                                List.of());
                    case Alteration.SetSerdeProperties set -> withFormat(storage, format, set.properties(), List.of());
                    case Alteration.UnsetSerdeProperties unset -> withFormat(storage, format, Map.of(), unset.keys());
                    case Alteration.ClusterBy cluster ->
                        storage.withBucketing(StorageClauses.bucketing(cluster.buckets(), storage.columns()));
                    case Alteration.SetBucketCount set
                    when buckets.columns().isEmpty()
                            || table.bucketing().columns().isEmpty()
                            || set.count() <= 0 ->
                        throw SkepException.invalid(
                                "INTO n BUCKETS needs a table that is CLUSTERED BY, and a positive n");
                    case Alteration.SetBucketCount set ->
                        storage.withBucketing(new Bucketing(buckets.columns(), set.count(), buckets.sortedBy()));
                    case Alteration.NotClustered _ -> storage.withBucketing(Bucketing.NONE);
                    case Alteration.NotSorted _ ->
                        storage.withBucketing(new Bucketing(buckets.columns(), buckets.count(), List.of()));
                    case Alteration.SkewBy skew ->
                        storage.withSkew(StorageClauses.skew(skew.skew(), storage.columns()));
                    case Alteration.NotSkewed _ -> storage.withSkew(Skew.NONE);
                    case Alteration.NotStoredAsDirectories _
                    when storage.skew().columns().isEmpty() ->
                        throw SkepException.invalid("table '" + table.name() + "' is not skewed");
                    case Alteration.NotStoredAsDirectories _ ->
                        storage.withSkew(new Skew(
                                storage.skew().columns(), storage.skew().values(), false));

                    default -> throw SkepException.invalid("this change cannot be made here");
                });
    }

    /** The storage with the columns that its format makes of the declared ones, once it has been checked. */
    Storage settled(Storage storage) {
        List<Field> columns =
                Formats.columns(table.withStorage(storage).schema().format(), storage.columns());
        ColumnLists.check(columns, table.partitionColumns(), null);
        for (String column : storage.bucketing().columns()) {
            if (ColumnLists.indexOf(columns, column) < 0) {
                throw SkepException.invalid(
                        "the table is clustered by '" + column + "'. Use NOT CLUSTERED before removing that column");
            }
        }
        Map<String, String> comments = new TreeMap<>(
                Formats.comments(table.withStorage(storage).schema().format(), storage.comments()));
        comments.keySet()
                .removeIf(name -> ColumnLists.indexOf(columns, name) < 0
                        && ColumnLists.indexOf(table.partitionColumns(), name) < 0);
        return storage.withColumns(columns, comments);
    }

    private Storage withFormat(Storage storage, StorageFormat classes, Map<String, String> set, List<String> unset) {
        if (SerDe.of(classes.serde()) != SerDe.ORC) {
            columnChanges.refuseForOrc(storage, "change to another format");
        }
        Map<String, String> properties = new TreeMap<>(storage.format().properties());
        properties.putAll(set);
        unset.forEach(properties::remove);
        return storage.withFormat(
                new StorageFormat(classes.serde(), classes.inputFormat(), classes.outputFormat(), properties));
    }
}
