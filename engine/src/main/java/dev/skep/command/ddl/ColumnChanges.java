package dev.skep.command.ddl;

import dev.skep.catalog.Bucketing;
import dev.skep.catalog.Storage;
import dev.skep.catalog.Table;
import dev.skep.command.CommandContext;
import dev.skep.config.TableSettings;
import dev.skep.error.SkepException;
import dev.skep.format.SerDe;
import dev.skep.syntax.tree.Alteration;
import dev.skep.syntax.tree.ColumnDefinition;
import dev.skep.syntax.tree.Identifier;
import dev.skep.type.Coercions;
import dev.skep.type.Field;
import dev.skep.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** ADD, REPLACE, CHANGE and DROP of columns, and the refusal of those after which files would be misread. */
record ColumnChanges(Table table, CommandContext context) {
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

    void checkAllowed(Alteration alteration, Storage storage) {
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
            throw SkepException.invalid(
                    "the columns of '" + table.name() + "' come from its Avro schema. Change that instead");
        }
        if (shrinks
                && table.isPartitioned()
                && !cascades(alteration)
                && context.settings().get(TableSettings.SCHEMA_EVOLUTION)
                && SerDe.of(storage.format().serde()) == SerDe.PARQUET) {
            throw SkepException.invalid("a partitioned Parquet table loses columns only with CASCADE");
        }
        if (alteration instanceof Alteration.ChangeColumn change
                && storage.skew().columns().contains(change.oldName().name())) {
            throw SkepException.invalid(
                    change.oldName().position(), "a skewed column cannot be changed. Use NOT SKEWED first");
        }
    }

    static Storage withColumns(Storage storage, List<Field> kept, List<ColumnDefinition> added) {
        List<Field> columns = new ArrayList<>(kept);
        columns.addAll(ColumnLists.fields(added));
        return storage.withColumns(columns, ColumnLists.comments(storage.comments(), added));
    }

    Storage replace(Storage storage, List<ColumnDefinition> columns) {
        if (!Set.of(SerDe.LAZY_SIMPLE, SerDe.COLUMNAR, SerDe.ORC, SerDe.PARQUET)
                .contains(SerDe.of(storage.format().serde()))) {
            throw SkepException.invalid(
                    "REPLACE COLUMNS does not suit " + storage.format().serde() + ". Use ADD COLUMNS or CHANGE COLUMN");
        }
        if (columns.size() < storage.columns().size()) {
            refuseForOrc(storage, "lose columns");
        }
        return withColumns(storage, List.of(), columns);
    }

    Storage drop(Storage storage, Alteration.DropColumn drop) {
        if (drop.ifExists()
                && ColumnLists.indexOf(storage.columns(), drop.column().name()) < 0) {
            return storage;
        }
        refuseForOrc(storage, "lose columns");
        List<Field> columns = new ArrayList<>(storage.columns());
        columns.remove(require(columns, drop.column()));
        return storage.withColumns(columns, storage.comments());
    }

    Storage change(Storage storage, Alteration.ChangeColumn change) {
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

    /** Refuses new columns whose types cannot hold what the table's files have at their positions. */
    void checkTypes(List<Field> columns) {
        if (!context.settings().get(TableSettings.COMPATIBLE_TYPE_CHANGES)) {
            return;
        }
        for (int i = 0; i < Math.min(columns.size(), table.columns().size()); i++) {
            Type from = table.columns().get(i).type();
            if (!Coercions.canAlter(from, columns.get(i).type())) {
                throw SkepException.mismatch("column '" + columns.get(i).name() + "' would be "
                        + columns.get(i).type() + " where the files hold " + from + ". To allow that, SET "
                        + TableSettings.COMPATIBLE_TYPE_CHANGES.key() + "=false");
            }
        }
    }

    void refuseForOrc(Storage storage, String what) {
        boolean evolves =
                context.settings().get(TableSettings.SCHEMA_EVOLUTION) || table.flag(PropertyRules.TRANSACTIONAL);
        if (evolves && SerDe.of(storage.format().serde()) == SerDe.ORC) {
            throw SkepException.invalid("an ORC table cannot " + what
                    + ", as its files would be misread. Copy it with CREATE TABLE AS SELECT");
        }
    }
}
