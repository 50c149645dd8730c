package dev.skep.command.show;

import static dev.skep.syntax.Nodes.error;
import static dev.skep.syntax.Nodes.identifier;
import static dev.skep.syntax.Nodes.optional;
import static dev.skep.syntax.Nodes.pattern;
import static dev.skep.syntax.Nodes.position;
import static dev.skep.syntax.Nodes.string;
import static dev.skep.syntax.Nodes.tableName;
import static dev.skep.syntax.Nodes.unexpected;

import dev.skep.catalog.Table;
import dev.skep.command.CommandContext;
import dev.skep.command.Result;
import dev.skep.error.ErrorCode;
import dev.skep.error.Position;
import dev.skep.error.SkepException;
import dev.skep.syntax.HiveQlParser.DescribeFilesContext;
import dev.skep.syntax.HiveQlParser.DescribeTableContext;
import dev.skep.syntax.HiveQlParser.InDatabaseContext;
import dev.skep.syntax.HiveQlParser.ShowColumnsContext;
import dev.skep.syntax.HiveQlParser.ShowCompactionsContext;
import dev.skep.syntax.HiveQlParser.ShowCreateTableContext;
import dev.skep.syntax.HiveQlParser.ShowPartitionsContext;
import dev.skep.syntax.HiveQlParser.ShowTablePropertiesContext;
import dev.skep.syntax.HiveQlParser.ShowTableStatusContext;
import dev.skep.syntax.HiveQlParser.ShowTablesContext;
import dev.skep.syntax.HiveQlParser.ShowViewsContext;
import dev.skep.syntax.HiveQlParser.TableReportContext;
import dev.skep.syntax.Nodes;
import dev.skep.syntax.QueryBuilder;
import dev.skep.syntax.StorageBuilder;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.syntax.tree.TableName;
import dev.skep.type.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** SHOW and DESCRIBE of tables and views. A pattern is null if none was written. */
public final class TableReports {
    private TableReports() {}

    public static Report read(TableReportContext report, QueryBuilder queries) {
        return switch (report) {
            case ShowTablesContext node -> ShowTables.read(node);
            case ShowViewsContext node ->
                node.MATERIALIZED() != null
                        ? new ShowMaterializedViews(
                                inDatabase(node.inDatabase()), optional(node.pattern(), Nodes::pattern))
                        : new ShowViews(inDatabase(node.inDatabase()), optional(node.pattern(), Nodes::pattern));
            case ShowColumnsContext node -> ShowColumns.read(node);
            case ShowPartitionsContext node -> ShowPartitions.read(node, queries.expressions());
            case ShowCreateTableContext node -> new ShowCreateTable(tableName(node.tableName()));
            case ShowTableStatusContext node ->
                new ShowTableStatus(
                        inDatabase(node.inDatabase()),
                        pattern(node.pattern()),
                        StorageBuilder.optionalPartition(node.partitionSpec()));
            case ShowTablePropertiesContext node ->
                new ShowTableProperties(tableName(node.tableName()), optional(node.STRING(), Nodes::string));
            case ShowCompactionsContext _ -> new ShowCompactions();
            case DescribeTableContext node -> DescribeTable.read(node);
            case DescribeFilesContext node -> new DescribeFiles(string(node.path), position(node.path));
            default -> throw unexpected(report);
        };
    }

    private static @Nullable Identifier inDatabase(@Nullable InDatabaseContext node) {
        return node == null ? null : identifier(node.identifier());
    }

    /** SHOW [EXTENDED] TABLES; {@code tableType} is from WHERE `table_type` = '...'. */
    record ShowTables(
            @Nullable Identifier database,
            @Nullable String pattern,
            @Nullable String tableType,
            boolean extended) implements Report {
        static ShowTables read(ShowTablesContext node) {
            if (node.identifier() != null
                    && !identifier(node.identifier()).name().equals("table_type")) {
                throw error(node.identifier(), "tables can be chosen only by `table_type`");
            }
            return new ShowTables(
                    inDatabase(node.inDatabase()),
                    optional(node.pattern(), Nodes::pattern),
                    optional(node.STRING(), Nodes::string),
                    node.EXTENDED() != null);
        }

        @Override
        public Result text(CommandContext context) {
            List<Table> tables = chosen(context);
            if (!extended) {
                return Result.lines("tab_name", tables.stream().map(Table::name).toList());
            }
            Sheet sheet = new Sheet("tab_name", "table_type").padded("# Table Name", "Table Type");
            tables.forEach(table -> sheet.padded(table.name(), table.kind().name()));
            return sheet.result();
        }

        @Override
        public Map<String, ?> json(CommandContext context) {
            return JsonOutput.tables(chosen(context), extended);
        }

        private List<Table> chosen(CommandContext context) {
            if (tableType != null
                    && Arrays.stream(Table.Kind.values())
                            .noneMatch(known -> known.name().equals(tableType))) {
                throw new SkepException(
                        ErrorCode.INVALID_VALUE,
                        "'" + tableType + "' is none of the table types " + List.of(Table.Kind.values()));
            }
            return find(database, pattern, context).stream()
                    .filter(table -> tableType == null || table.kind().name().equals(tableType))
                    .toList();
        }
    }

    record ShowViews(
            @Nullable Identifier database, @Nullable String pattern) implements Report {
        @Override
        public Result text(CommandContext context) {
            return Result.lines(
                    "tab_name", chosen(context).stream().map(Table::name).toList());
        }

        @Override
        public Map<String, ?> json(CommandContext context) {
            return JsonOutput.tables(chosen(context), false);
        }

        private List<Table> chosen(CommandContext context) {
            return find(database, pattern, context).stream()
                    .filter(Table::isView)
                    .toList();
        }
    }

    record ShowMaterializedViews(
            @Nullable Identifier database, @Nullable String pattern) implements Report {
        @Override
        public Result text(CommandContext context) {
            List<Table> views = find(database, pattern, context).stream()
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
    }

    /** SHOW [SORTED] COLUMNS; a second FROM gives the table's database. */
    record ShowColumns(TableName table, @Nullable String pattern, boolean sorted) implements Report {
        static ShowColumns read(ShowColumnsContext node) {
            TableName table = tableName(node.tableName());
            Identifier database = inDatabase(node.inDatabase());
            if (database != null) {
                if (table.database() != null) {
                    throw error(node.inDatabase(), "the table's database is given twice");
                }
                table = new TableName(database.name(), table.name(), table.position());
            }
            return new ShowColumns(table, optional(node.pattern(), Nodes::pattern), node.SORTED() != null);
        }

        @Override
        public Result text(CommandContext context) {
            Stream<String> names =
                    context.table(table).allColumns().stream().map(Field::name).filter(NamePattern.of(pattern, "*"));
            return Result.lines(
                    "field", (sorted ? names.sorted() : names).map(Sheet::pad).toList());
        }
    }

    record ShowCreateTable(TableName table) implements Report {
        @Override
        public Result text(CommandContext context) {
            return CreateText.of(context.table(table), table, context);
        }
    }

    /** SHOW TABLE EXTENDED. */
    record ShowTableStatus(
            @Nullable Identifier database,
            String pattern,
            @Nullable PartitionSpec partition) implements Report {
        @Override
        public Result text(CommandContext context) {
            return TableStatus.show(this, context);
        }
    }

    record ShowTableProperties(TableName name, @Nullable String key) implements Report {
        @Override
        public Result text(CommandContext context) {
            Table table = context.table(name);
            Map<String, String> properties = table.isPartitioned()
                    ? new TreeMap<>(table.properties())
                    : Figures.properties(table, null, context);
            Sheet sheet = new Sheet("prpt_name", "prpt_value");
            if (key == null) {
                properties.forEach(sheet::row);
            } else if (properties.containsKey(key)) {
                sheet.row(key, properties.get(key));
            } else {
                sheet.row("Table " + table.qualifiedName() + " does not have property: " + key);
            }
            return sheet.result();
        }
    }

    /** ALTER TABLE ... COMPACT does its work at once, so none is ever waiting or running. */
    record ShowCompactions() implements Report {
        @Override
        public Result text(CommandContext context) {
            return new Sheet("compactionid", "dbname", "tabname", "partname", "type", "state")
                    .row("CompactionId", "Database", "Table", "Partition", "Type", "State")
                    .result();
        }
    }

    /** DESCRIBE 'path': the columns that FROM 'path' would have. */
    record DescribeFiles(String path, Position position) implements Report {
        @Override
        public Result text(CommandContext context) {
            return TableDescription.show(this, context);
        }
    }

    /** The tables and views of a database whose names fit a pattern. */
    static List<Table> find(@Nullable Identifier database, @Nullable String pattern, CommandContext context) {
        String name = database == null
                ? context.database()
                : context.database(database).name();
        return context.catalog().tables(name, NamePattern.of(pattern, "%_*."));
    }
}
