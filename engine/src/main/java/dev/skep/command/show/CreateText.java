package dev.skep.command.show;

import static java.util.stream.Collectors.joining;

import dev.skep.catalog.Bucketing;
import dev.skep.catalog.Database;
import dev.skep.catalog.Skew;
import dev.skep.catalog.Storage;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableConstraint;
import dev.skep.catalog.TableProperties;
import dev.skep.catalog.ViewText;
import dev.skep.command.CommandContext;
import dev.skep.command.Result;
import dev.skep.command.ddl.ColumnLists;
import dev.skep.error.SkepException;
import dev.skep.expr.Column;
import dev.skep.format.StorageFormat;
import dev.skep.storage.Locations;
import dev.skep.syntax.Parser;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.TableName;
import dev.skep.type.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;

/** SHOW CREATE TABLE and SHOW CREATE DATABASE: text that makes the same thing again, in Skep or in Hive. */
final class CreateText {
    private final Table table;
    private final Storage storage;
    private final StringJoiner text = new StringJoiner("\n");

    private CreateText(Table table) {
        this.table = table;
        this.storage = table.storage();
    }

    static Result of(Database database) {
        StringJoiner text = new StringJoiner("\n").add("CREATE DATABASE " + Identifier.quote(database.name()));
        if (database.comment() != null) {
            text.add("COMMENT\n  " + SqlText.string(database.comment()));
        }
        text.add("LOCATION\n  " + SqlText.string(Locations.uri(database.location())));
        if (database.managedLocation() != null) {
            text.add("MANAGEDLOCATION\n  " + SqlText.string(Locations.uri(database.managedLocation())));
        }
        if (!database.properties().isEmpty()) {
            text.add("WITH DBPROPERTIES (\n" + properties(database.properties()) + ")");
        }
        return Result.lines("createdb_stmt", text.toString().lines().toList());
    }

    static Result of(Table table, TableName written, CommandContext context) {
        String name = SqlText.names(
                written.database() == null ? List.of(table.name()) : List.of(table.database(), table.name()), ".");
        CreateText create = new CreateText(table);
        if (table.view() == null) {
            create.table(name);
        } else {
            create.view(name, table.view(), context);
        }
        return Result.lines("createtab_stmt", create.text.toString().lines().toList());
    }

    private void view(String name, ViewText view, CommandContext context) {
        List<String> partitionNames = Field.names(table.partitionColumns());
        String partitioned =
                table.isPartitioned() ? " PARTITIONED ON (" + SqlText.names(partitionNames, ", ") + ")" : "";
        String comment = table.properties().get(Table.COMMENT);
        String commented = comment == null ? "" : " COMMENT " + SqlText.string(comment);
        if (table.isView()) {
            String columns = table.allColumns().stream()
                    .map(column -> Identifier.quote(column.name()) + comment(column))
                    .collect(joining(", ", " (", ")"));
            text.add("CREATE VIEW " + name + (needsColumnList(view, context) ? columns : "") + commented + partitioned
                    + " AS " + view.expanded());
        } else {
            text.add("CREATE MATERIALIZED VIEW " + name + " DISABLE REWRITE" + commented + partitioned);
            files();
            text.add("AS " + view.expanded());
        }
    }

    private boolean needsColumnList(ViewText view, CommandContext context) {
        try {
            List<Column> own =
                    context.analyzer().query(Parser.parseQuery(view.expanded())).output();
            return !storage.comments().isEmpty()
                    || !own.stream().map(Column::name).toList().equals(Field.names(table.allColumns()));
        } catch (SkepException e) {
            // A view whose tables are gone still has its text.
            return true;
        }
    }

    private void table(String name) {
        String kind = (table.isTemporary() ? "TEMPORARY " : "")
                + (table.kind() == Table.Kind.EXTERNAL_TABLE ? "EXTERNAL " : "");
        List<TableConstraint> later = new ArrayList<>(table.constraints());
        List<String> items = columns(table.columns(), later);
        List<String> partitionColumns = columns(table.partitionColumns(), later);
        later.stream()
                .filter(constraint -> !ConstraintText.isOnColumn(constraint))
                .forEach(constraint -> items.add("  " + ConstraintText.declaration(constraint)));
        text.add("CREATE " + kind + "TABLE " + name + "(\n" + String.join(", \n", items) + ")");
        if (table.properties().containsKey(Table.COMMENT)) {
            text.add("COMMENT " + SqlText.string(table.properties().get(Table.COMMENT)));
        }
        if (table.isPartitioned()) {
            text.add("PARTITIONED BY ( \n" + String.join(", \n", partitionColumns) + ")");
        }
        buckets(storage.bucketing());
        skew(storage.skew());
        files();
        // A column takes one constraint where it is declared, so any other needs a statement of its own.
        for (TableConstraint constraint : later) {
            if (ConstraintText.isOnColumn(constraint)) {
                Field column = ColumnLists.named(
                        table.allColumns(), constraint.columns().getFirst());
                String quoted = Identifier.quote(column.name());
                text.add("; ALTER TABLE " + name + " CHANGE COLUMN " + quoted + " " + quoted + " "
                        + SqlText.type(column.type()) + " " + ConstraintText.declaration(constraint));
            }
        }
    }

    /** Declares columns, and takes the constraints that it writes with them out of the list. */
    private List<String> columns(List<Field> columns, List<TableConstraint> constraints) {
        List<String> lines = new ArrayList<>();
        for (Field column : columns) {
            Optional<TableConstraint> own = constraints.stream()
                    .filter(constraint -> ConstraintText.isOnColumn(constraint)
                            && constraint.columns().contains(column.name()))
                    .findFirst();
            own.ifPresent(constraints::remove);
            String constraint =
                    own.map(found -> " " + ConstraintText.declaration(found)).orElse("");
            lines.add("  " + Identifier.quote(column.name()) + " " + SqlText.type(column.type()) + constraint
                    + comment(column));
        }
        return lines;
    }

    private String comment(Field column) {
        String comment = storage.comments().get(column.name());
        return comment == null ? "" : " COMMENT " + SqlText.string(comment);
    }

    private void buckets(Bucketing buckets) {
        if (!buckets.isBucketed()) {
            return;
        }
        text.add("CLUSTERED BY (\n  " + SqlText.names(buckets.columns(), ", \n  ") + ")");
        if (!buckets.sortedBy().isEmpty()) {
            text.add(buckets.sortedBy().stream()
                    .map(sort -> Identifier.quote(sort.name()) + (sort.ascending() ? " ASC" : " DESC"))
                    .collect(joining(", \n  ", "SORTED BY ( \n  ", ") ")));
        }
        text.add("INTO " + buckets.count() + " BUCKETS");
    }

    private void skew(Skew skew) {
        if (skew.columns().isEmpty()) {
            return;
        }
        text.add("SKEWED BY (" + SqlText.names(skew.columns(), ",") + ")");
        text.add(skew.values().stream()
                .map(values -> values.stream().map(SqlText::string).collect(joining(",", "(", ")")))
                .collect(joining(",", "  ON (", ")")));
        if (skew.storedAsDirectories()) {
            text.add("  STORED AS DIRECTORIES");
        }
    }

    private void files() {
        StorageFormat format = storage.format();
        text.add("ROW FORMAT SERDE \n  " + SqlText.string(format.serde()) + " ");
        Map<String, String> serdeProperties = new TreeMap<>(format.properties());
        serdeProperties.remove("serialization.format", "1");
        if (!serdeProperties.isEmpty()) {
            text.add("WITH SERDEPROPERTIES ( \n" + properties(serdeProperties) + ") ");
        }
        text.add("STORED AS INPUTFORMAT \n  " + SqlText.string(format.inputFormat()) + " ");
        text.add("OUTPUTFORMAT \n  " + SqlText.string(format.outputFormat()));
        text.add("LOCATION\n  " + SqlText.string(Locations.uri(table.folder())));
        Map<String, String> properties = new TreeMap<>(table.properties());
        properties
                .keySet()
                .removeIf(key -> key.equals(Table.COMMENT)
                        || key.equals(TableProperties.EXTERNAL)
                        || TableProperties.isStatistic(key));
        if (!properties.isEmpty()) {
            text.add("TBLPROPERTIES (\n" + properties(properties) + ")");
        }
    }

    private static String properties(Map<String, String> properties) {
        return new TreeMap<>(properties)
                .entrySet().stream()
                        .map(entry -> "  " + SqlText.string(entry.getKey()) + "=" + SqlText.string(entry.getValue()))
                        .collect(joining(", \n"));
    }
}
