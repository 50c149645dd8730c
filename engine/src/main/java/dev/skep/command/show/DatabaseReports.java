package dev.skep.command.show;

import static dev.skep.syntax.Nodes.identifier;
import static dev.skep.syntax.Nodes.optional;
import static dev.skep.syntax.Nodes.unexpected;
import static java.util.Objects.requireNonNullElse;

import dev.skep.catalog.Database;
import dev.skep.command.CommandContext;
import dev.skep.command.Result;
import dev.skep.storage.Locations;
import dev.skep.syntax.HiveQlParser.DatabaseReportContext;
import dev.skep.syntax.HiveQlParser.DescribeDatabaseContext;
import dev.skep.syntax.HiveQlParser.ShowCreateDatabaseContext;
import dev.skep.syntax.HiveQlParser.ShowDatabasesContext;
import dev.skep.syntax.Nodes;
import dev.skep.syntax.tree.Identifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** SHOW and DESCRIBE of databases. */
public final class DatabaseReports {
    private DatabaseReports() {}

    public static Report read(DatabaseReportContext report) {
        return switch (report) {
            case ShowDatabasesContext node -> new ShowDatabases(optional(node.pattern(), Nodes::pattern));
            case DescribeDatabaseContext node ->
                new DescribeDatabase(identifier(node.identifier()), node.EXTENDED() != null);
            case ShowCreateDatabaseContext node -> new ShowCreateDatabase(identifier(node.identifier()));
            default -> throw unexpected(report);
        };
    }

    record ShowDatabases(@Nullable String pattern) implements Report {
        @Override
        public Result text(CommandContext context) {
            return Result.lines("database_name", names(context));
        }

        @Override
        public Map<String, ?> json(CommandContext context) {
            return Map.of("databases", names(context));
        }

        private List<String> names(CommandContext context) {
            return context.catalog().databaseNames().stream()
                    .filter(NamePattern.of(pattern, "%_"))
                    .toList();
        }
    }

    record ShowCreateDatabase(Identifier database) implements Report {
        @Override
        public Result text(CommandContext context) {
            return CreateText.of(context.database(database));
        }
    }

    record DescribeDatabase(Identifier name, boolean extended) implements Report {
        @Override
        public Result text(CommandContext context) {
            Database database = context.database(name);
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

        @Override
        public Map<String, ?> json(CommandContext context) {
            return JsonOutput.database(context.database(name), extended);
        }
    }
}
