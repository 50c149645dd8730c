package dev.skep.command.show;

import static java.util.Objects.requireNonNullElse;

import dev.skep.catalog.Database;
import dev.skep.catalog.FolderNames;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Snapshot;
import dev.skep.catalog.Table;
import dev.skep.command.CommandContext;
import dev.skep.command.Result;
import dev.skep.command.ddl.PartitionFilter;
import dev.skep.config.TableSettings;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.storage.Locations;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Show;
import dev.skep.type.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The SHOW statements that list names or properties. */
final class Lists {
    private Lists() {}

    static Result databases(Show.Databases show, CommandContext context) {
        return Result.lines("database_name", databaseNames(show, context));
    }

    static List<String> databaseNames(Show.Databases show, CommandContext context) {
        return context.catalog().databaseNames().stream()
                .filter(NamePattern.of(show.pattern(), "%_"))
                .toList();
    }

    static Result describe(Database database, boolean extended) {
        String location = Locations.uri(database.location());
        List<String> headings = new ArrayList<>(List.of(
                "db_name",
                "comment",
                "location",
                "managedlocation",
                "owner_name",
                "owner_type",
                "connector_name",
                "remote_dbname"));
        List<String> cells = new ArrayList<>(List.of(
                database.name(),
                requireNonNullElse(database.comment(), ""),
                location,
                database.managedLocation() == null ? location : Locations.uri(database.managedLocation()),
                database.owner().name(),
                database.owner().kind(),
                "",
                ""));
        if (extended) {
            headings.add("parameters");
            cells.add(database.properties().isEmpty() ? "" : new TreeMap<>(database.properties()).toString());
        }
        return new Sheet(headings.toArray(String[]::new))
                .row(cells.toArray(String[]::new))
                .result();
    }

    /** The tables and views of a database whose names fit a pattern. */
    static List<Table> find(@Nullable Identifier database, @Nullable String pattern, CommandContext context) {
        String name = database == null
                ? context.database()
                : context.database(database).name();
        return context.catalog().tables(name, NamePattern.of(pattern, "%_*."));
    }

    static List<Table> find(Show.Tables show, CommandContext context) {
        String kind = show.tableType();
        if (kind != null
                && Arrays.stream(Table.Kind.values())
                        .noneMatch(known -> known.name().equals(kind))) {
            throw new SkepException(
                    ErrorCode.INVALID_VALUE,
                    "'" + kind + "' is none of the table types " + List.of(Table.Kind.values()));
        }
        return find(show.database(), show.pattern(), context).stream()
                .filter(table -> kind == null || table.kind().name().equals(kind))
                .toList();
    }

    static Result tables(Show.Tables show, CommandContext context) {
        List<Table> tables = find(show, context);
        if (!show.extended()) {
            return Result.lines("tab_name", tables.stream().map(Table::name).toList());
        }
        Sheet sheet = new Sheet("tab_name", "table_type").padded("# Table Name", "Table Type");
        tables.forEach(table -> sheet.padded(table.name(), table.kind().name()));
        return sheet.result();
    }

    static Result views(Show.Views show, CommandContext context) {
        return Result.lines(
                "tab_name",
                find(show.database(), show.pattern(), context).stream()
                        .filter(Table::isView)
                        .map(Table::name)
                        .toList());
    }

    static Result materializedViews(Show.MaterializedViews show, CommandContext context) {
        List<Table> views = find(show.database(), show.pattern(), context).stream()
                .filter(table -> table.kind() == Table.Kind.MATERIALIZED_VIEW)
                .toList();
        Sheet sheet = new Sheet("mv_name", "rewrite_enabled", "mode", "incremental_rebuild");
        if (!views.isEmpty()) {
            sheet.padded("# MV Name", "Rewriting Enabled", "Mode", "Incremental rebuild");
            views.forEach(view -> sheet.padded(view.name(), "No", "Manual refresh", "Not available"));
            sheet.blank();
        }
        return sheet.result();
    }

    static Result columns(Show.Columns show, CommandContext context) {
        Stream<String> names = context.table(show.table()).allColumns().stream()
                .map(Field::name)
                .filter(NamePattern.of(show.pattern(), "*"));
        return Result.lines(
                "field",
                (show.sorted() ? names.sorted() : names).map(Sheet::pad).toList());
    }

    static Result partitions(Show.Partitions show, CommandContext context) {
        boolean decode = context.settings().get(TableSettings.DECODE_PARTITION_NAMES);
        return Result.lines(
                "partition",
                find(show, context).stream()
                        .map(partition -> decode ? FolderNames.unescape(partition.name()) : partition.name())
                        .toList());
    }

    static List<Partition> find(Show.Partitions show, CommandContext context) {
        Table table = context.table(show.table());
        if (!table.isPartitioned()) {
            throw SkepException.invalid(show.table().position(), "table '" + show.table() + "' is not partitioned");
        }
        List<Partition> partitions;
        try (Snapshot snapshot = context.catalog().snapshot()) {
            partitions = show.partition() == null
                    ? snapshot.partitions(table)
                    : PartitionFilter.matching(table, show.partition(), snapshot, context);
        }
        PartitionFilter filter = new PartitionFilter(table, context);
        if (show.where() != null) {
            partitions = filter.where(partitions, show.where());
        }
        return filter.sorted(partitions, show.orderBy()).stream()
                .limit(requireNonNullElse(show.limit(), Long.MAX_VALUE))
                .toList();
    }

    /** ALTER TABLE ... COMPACT does its work at once, so none is ever waiting or running. */
    static Result compactions() {
        return new Sheet("compactionid", "dbname", "tabname", "partname", "type", "state")
                .row("CompactionId", "Database", "Table", "Partition", "Type", "State")
                .result();
    }

    static Result properties(Show.TableProperties show, CommandContext context) {
        Table table = context.table(show.table());
        Map<String, String> properties =
                table.isPartitioned() ? new TreeMap<>(table.properties()) : Figures.properties(table, null, context);
        Sheet sheet = new Sheet("prpt_name", "prpt_value");
        if (show.key() == null) {
            properties.forEach(sheet::row);
        } else if (properties.containsKey(show.key())) {
            sheet.row(show.key(), properties.get(show.key()));
        } else {
            sheet.row("Table " + table.qualifiedName() + " does not have property: " + show.key());
        }
        return sheet.result();
    }
}
