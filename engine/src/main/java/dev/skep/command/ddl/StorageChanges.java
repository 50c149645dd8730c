package dev.skep.command.ddl;

import dev.skep.catalog.Bucketing;
import dev.skep.catalog.Skew;
import dev.skep.catalog.Storage;
import dev.skep.catalog.Table;
import dev.skep.command.CommandContext;
import dev.skep.config.TableSettings;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.format.Formats;
import dev.skep.format.SerDe;
import dev.skep.format.StorageFormat;
import dev.skep.syntax.tree.Alteration;
import dev.skep.syntax.tree.ColumnDefinition;
import dev.skep.syntax.tree.Identifier;
import dev.skep.type.Field;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The alterations of columns, formats, buckets and skew, which apply alike to a table and to a partition. */
final class StorageChanges {
    private static final List<String> WIDENING =
            List.of("tinyint", "smallint", "int", "bigint", "decimal", "float", "double");

    private final Table table;
    private final CommandContext context;

    StorageChanges(Table table, CommandContext context) {
        this.table = table;
        this.context = context;
    }

    static boolean cascades(Alteration alteration) {
        return switch (alteration) {
            case Alteration.AddColumns add -> add.cascade();
            case Alteration.ReplaceColumns replace -> replace.cascade();
            case Alteration.ChangeColumn change -> change.cascade();
            case Alteration.DropColumn drop -> drop.cascade();
            case Alteration.UpdateColumns update -> update.cascade();
            default -> false;
        };
    }

    Storage apply(Alteration alteration, Storage storage) {
        StorageFormat format = storage.format();
        Bucketing buckets = storage.bucketing();
        checkColumnsMayChange(alteration, storage);
        return settled(
                switch (alteration) {
                    case Alteration.AddColumns add -> withColumns(storage, storage.columns(), add.columns());
                    case Alteration.ReplaceColumns replace -> replace(storage, replace.columns());
                    case Alteration.ChangeColumn change -> change(storage, change);
                    case Alteration.DropColumn drop -> drop(storage, drop);
                    case Alteration.UpdateColumns _
                    when SerDe.of(format.serde()) == SerDe.LAZY_SIMPLE ->
                        throw invalid(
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
                        throw invalid("INTO n BUCKETS needs a table that is CLUSTERED BY, and a positive n");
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
                        throw invalid("table '" + table.name() + "' is not skewed");
                    case Alteration.NotStoredAsDirectories _ ->
                        storage.withSkew(new Skew(
                                storage.skew().columns(), storage.skew().values(), false));
                    case Alteration.SetSkewedLocations _ -> throw SkepException.notSupported("SET SKEWED LOCATION");
                    default -> throw invalid("this change cannot be made here");
                });
    }

    private void checkColumnsMayChange(Alteration alteration, Storage storage) {
        boolean shrinks = alteration instanceof Alteration.DropColumn
                || (alteration instanceof Alteration.ReplaceColumns replace
                        && replace.columns().size() < storage.columns().size());
        boolean ofColumns = shrinks
                || alteration instanceof Alteration.AddColumns
                || alteration instanceof Alteration.ReplaceColumns
                || alteration instanceof Alteration.ChangeColumn;
        if (ofColumns
                && (table.properties().containsKey("avro.schema.url")
                        || table.properties().containsKey("avro.schema.literal"))) {
            throw invalid("the columns of '" + table.name() + "' come from its Avro schema. Change that instead");
        }
        if (shrinks
                && table.isPartitioned()
                && !cascades(alteration)
                && context.settings().get(TableSettings.SCHEMA_EVOLUTION)
                && SerDe.of(storage.format().serde()) == SerDe.PARQUET) {
            throw invalid("a partitioned Parquet table loses columns only with CASCADE");
        }
        if (alteration instanceof Alteration.ChangeColumn change
                && storage.skew().columns().contains(change.oldName().name())) {
            throw Refusals.invalid(
                    change.oldName().position(), "a skewed column cannot be changed. Use NOT SKEWED first");
        }
    }

    /** The storage with the columns that its format makes of the declared ones, once it has been checked. */
    Storage settled(Storage storage) {
        List<Field> columns =
                Formats.columns(table.withStorage(storage).schema().format(), storage.columns());
        ColumnLists.check(columns, table.partitionColumns(), null);
        for (String column : storage.bucketing().columns()) {
            if (ColumnLists.indexOf(columns, column) < 0) {
                throw invalid(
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

    private static Storage withColumns(Storage storage, List<Field> kept, List<ColumnDefinition> added) {
        List<Field> columns = new ArrayList<>(kept);
        columns.addAll(ColumnLists.fields(added));
        return storage.withColumns(columns, ColumnLists.comments(storage.comments(), added));
    }

    private Storage replace(Storage storage, List<ColumnDefinition> columns) {
        if (!Set.of(SerDe.LAZY_SIMPLE, SerDe.COLUMNAR, SerDe.ORC, SerDe.PARQUET)
                .contains(SerDe.of(storage.format().serde()))) {
            throw invalid(
                    "REPLACE COLUMNS does not suit " + storage.format().serde() + ". Use ADD COLUMNS or CHANGE COLUMN");
        }
        if (columns.size() < storage.columns().size()) {
            refuseForOrc(storage, "lose columns");
        }
        return withColumns(storage, List.of(), columns);
    }

    private Storage drop(Storage storage, Alteration.DropColumn drop) {
        if (drop.ifExists()
                && ColumnLists.indexOf(storage.columns(), drop.column().name()) < 0) {
            return storage;
        }
        refuseForOrc(storage, "lose columns");
        List<Field> columns = new ArrayList<>(storage.columns());
        columns.remove(require(columns, drop.column()));
        return storage.withColumns(columns, storage.comments());
    }

    private Storage change(Storage storage, Alteration.ChangeColumn change) {
        List<Field> columns = new ArrayList<>(storage.columns());
        int index = require(columns, change.oldName());
        columns.remove(index);
        if (change.first() || change.after() != null) {
            refuseForOrc(storage, "have its columns reordered");
            index = change.after() == null ? 0 : require(columns, change.after()) + 1;
        }
        String from = change.oldName().name();
        String to = change.column().name().name();
        columns.add(index, new Field(to, change.column().type()));
        Map<String, String> comments = new TreeMap<>(storage.comments());
        String earlier = comments.remove(from);
        comments.compute(
                to,
                (_, _) -> change.column().comment() == null
                        ? earlier
                        : change.column().comment());
        Bucketing buckets = storage.bucketing();
        List<Bucketing.SortColumn> sortedBy = buckets.sortedBy().stream()
                .map(sort -> sort.name().equals(from) ? new Bucketing.SortColumn(to, sort.ascending()) : sort)
                .toList();
        return new Storage(
                columns,
                comments,
                storage.format(),
                new Bucketing(ColumnLists.renamed(buckets.columns(), from, to), buckets.count(), sortedBy),
                storage.skew());
    }

    private int require(List<Field> columns, Identifier column) {
        return ColumnLists.require(columns, column, "in the files of '" + table.name() + "'");
    }

    private Storage withFormat(Storage storage, StorageFormat classes, Map<String, String> set, List<String> unset) {
        if (SerDe.of(classes.serde()) != SerDe.ORC) {
            refuseForOrc(storage, "change to another format");
        }
        Map<String, String> properties = new TreeMap<>(storage.format().properties());
        properties.putAll(set);
        unset.forEach(properties::remove);
        return storage.withFormat(
                new StorageFormat(classes.serde(), classes.inputFormat(), classes.outputFormat(), properties));
    }

    private void refuseForOrc(Storage storage, String what) {
        boolean evolves =
                context.settings().get(TableSettings.SCHEMA_EVOLUTION) || table.flag(PropertyRules.TRANSACTIONAL);
        if (evolves && SerDe.of(storage.format().serde()) == SerDe.ORC) {
            throw invalid("an ORC table cannot " + what
                    + ", as its files would be misread. Copy it with CREATE TABLE AS SELECT");
        }
    }

    /** Refuses new columns whose types cannot hold what the table's files have at their positions. */
    void checkTypes(List<Field> columns) {
        if (!context.settings().get(TableSettings.COMPATIBLE_TYPE_CHANGES)) {
            return;
        }
        for (int i = 0; i < Math.min(columns.size(), table.columns().size()); i++) {
            Type from = table.columns().get(i).type();
            if (!isCompatible(from, columns.get(i).type())) {
                throw new SkepException(
                        ErrorCode.TYPE_MISMATCH,
                        "column '" + columns.get(i).name() + "' would be "
                                + columns.get(i).type() + " where the files hold " + from + ". To allow that, SET "
                                + TableSettings.COMPATIBLE_TYPE_CHANGES.key() + "=false");
            }
        }
    }

    private static boolean isCompatible(Type from, Type to) {
        if (family(from).equals(family(to)) || (from == Primitive.VOID && !to.isNested())) {
            return true;
        }
        if (to.isText()) {
            return from.isText() || from.isNumeric() || from == Primitive.DATE || from == Primitive.TIMESTAMP;
        }
        return from.isText()
                ? to == Primitive.DOUBLE
                : from.isNumeric() && WIDENING.indexOf(family(from)) < WIDENING.indexOf(family(to));
    }

    /** A type's name without its parameters. */
    private static String family(Type type) {
        return type.toString().replaceFirst("[(<].*", "");
    }

    private static SkepException invalid(String message) {
        return new SkepException(ErrorCode.INVALID_STATEMENT, message);
    }
}
