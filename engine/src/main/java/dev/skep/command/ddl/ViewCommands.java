package dev.skep.command.ddl;

import static dev.skep.syntax.Nodes.each;
import static dev.skep.syntax.Nodes.identifier;
import static dev.skep.syntax.Nodes.names;
import static dev.skep.syntax.Nodes.source;
import static dev.skep.syntax.Nodes.tableName;
import static dev.skep.syntax.Nodes.unexpected;
import static java.util.Objects.requireNonNull;

import dev.skep.catalog.Bucketing;
import dev.skep.catalog.CatalogEditor;
import dev.skep.catalog.Owner;
import dev.skep.catalog.Skew;
import dev.skep.catalog.Snapshot;
import dev.skep.catalog.Storage;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableProperties;
import dev.skep.catalog.ViewText;
import dev.skep.command.CommandContext;
import dev.skep.command.UtilityCommand;
import dev.skep.command.write.MaterializedViews.CreateMaterializedView;
import dev.skep.command.write.MaterializedViews.RebuildMaterializedView;
import dev.skep.config.Settings;
import dev.skep.error.SkepException;
import dev.skep.expr.Column;
import dev.skep.format.Formats;
import dev.skep.syntax.HiveQlParser.AlterMaterializedViewContext;
import dev.skep.syntax.HiveQlParser.CreateMaterializedViewContext;
import dev.skep.syntax.HiveQlParser.CreateViewContext;
import dev.skep.syntax.HiveQlParser.DropViewContext;
import dev.skep.syntax.HiveQlParser.RedefineViewContext;
import dev.skep.syntax.HiveQlParser.ViewCommandContext;
import dev.skep.syntax.Nodes;
import dev.skep.syntax.QueryBuilder;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Query;
import dev.skep.syntax.tree.TableName;
import dev.skep.type.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The statements that define a view, except those that fill a materialized one. */
public final class ViewCommands {
    private ViewCommands() {}

    public static UtilityCommand read(ViewCommandContext command, QueryBuilder queries) {
        return switch (command) {
            case CreateViewContext node -> CreateView.read(node, queries);
            case RedefineViewContext node ->
                new RedefineView(tableName(node.tableName()), queries.build(node.query()), source(node.query()));
            case DropViewContext node ->
                node.MATERIALIZED() != null
                        ? new DropMaterializedView(tableName(node.tableName()), node.ifExists() != null)
                        : new DropView(tableName(node.tableName()), node.ifExists() != null);
            case CreateMaterializedViewContext node -> CreateMaterializedView.read(node, queries);
            case AlterMaterializedViewContext node ->
                node.REBUILD() != null
                        ? new RebuildMaterializedView(tableName(node.tableName()))
                        : new SetMaterializedViewRewrite(tableName(node.tableName()), node.ENABLE() != null);
            default -> throw unexpected(command);
        };
    }

    /** A name in a view's column list. */
    record ViewColumn(Identifier name, @Nullable String comment) {}

    record CreateView(
            TableName name,
            boolean orReplace,
            boolean ifNotExists,
            List<ViewColumn> columns,
            @Nullable String comment,
            List<Identifier> partitionedOn,
            Map<String, String> properties,
            Query query,
            String queryText)
            implements CatalogCommand {
        static CreateView read(CreateViewContext node, QueryBuilder queries) {
            return new CreateView(
                    tableName(node.tableName()),
                    node.REPLACE() != null,
                    node.ifNotExists() != null,
                    each(
                            node.viewColumn(),
                            column -> new ViewColumn(identifier(column.identifier()), Nodes.comment(column.comment()))),
                    Nodes.comment(node.comment()),
                    names(node.nameList()),
                    Nodes.properties(node.properties()),
                    queries.build(node.query()),
                    source(node.query()));
        }

        @Override
        public void apply(CatalogEditor editor, CommandContext context) {
            if (orReplace && ifNotExists) {
                throw SkepException.invalid(name.position(), "OR REPLACE and IF NOT EXISTS cannot be combined");
            }
            NameRules.checkName(name.name(), name.position(), context);
            Table before = context.catalog()
                    .findTable(name.databaseOr(context.database()), name.name(), false)
                    .orElse(null);
            if (before != null && ifNotExists) {
                return;
            }
            Table view = define(this, context);
            if (before == null || !orReplace) {
                editor.create(view);
            } else {
                replace(before, view, name, editor, context);
            }
        }
    }

    /** ALTER VIEW ... AS SELECT. */
    record RedefineView(TableName name, Query query, String queryText) implements CatalogCommand {
        @Override
        public void apply(CatalogEditor editor, CommandContext context) {
            Table before = context.table(name);
            var creation = new CreateView(name, true, false, List.of(), null, List.of(), Map.of(), query, queryText);
            replace(before, define(creation, context), name, editor, context);
        }
    }

    record DropView(TableName name, boolean ifExists) implements CatalogCommand {
        @Override
        public void apply(CatalogEditor editor, CommandContext context) {
            TableCommands.drop(name, ObjectKind.VIEW, ifExists, false, editor, context);
        }
    }

    record DropMaterializedView(TableName name, boolean ifExists) implements CatalogCommand {
        @Override
        public void apply(CatalogEditor editor, CommandContext context) {
            TableCommands.drop(name, ObjectKind.MATERIALIZED_VIEW, ifExists, false, editor, context);
        }
    }

    /** ALTER MATERIALIZED VIEW ... ENABLE or DISABLE REWRITE. Queries are never rewritten, which changes no answer. */
    record SetMaterializedViewRewrite(TableName name, boolean enabled) implements CatalogCommand {
        @Override
        public void apply(CatalogEditor editor, CommandContext context) {
            ObjectKind.MATERIALIZED_VIEW.require(context.table(name), name);
        }
    }

    private static void replace(
            Table before, Table view, TableName name, CatalogEditor editor, CommandContext context) {
        ObjectKind.VIEW.require(before, name);
        if (context.tablesRead().stream().anyMatch(read -> read.id() == before.id())) {
            throw SkepException.invalid(name.position(), "view '" + name + "' would read itself");
        }
        try (Snapshot snapshot = context.catalog().snapshot()) {
            if (before.isPartitioned()
                    && !before.partitionColumns().equals(view.partitionColumns())
                    && !snapshot.partitions(before).isEmpty()) {
                throw SkepException.invalid(
                        name.position(), "the partition columns of a view cannot change while it has partitions");
            }
        }
        Map<String, String> properties = new TreeMap<>(before.properties());
        properties.putAll(view.properties());
        editor.alter(
                before,
                before.withStorage(view.storage())
                        .withPartitionColumns(view.partitionColumns())
                        .withProperties(properties)
                        .withView(requireNonNull(view.view())));
    }

    private static Table define(CreateView statement, CommandContext context) {
        TableName name = statement.name();
        List<Field> all = columns(statement, context);
        for (Table read : context.tablesRead()) {
            if (read.isTemporary()) {
                throw SkepException.invalid(
                        name.position(), "a view cannot read the temporary table '" + read.name() + "'");
            }
        }
        int split = Math.max(0, all.size() - statement.partitionedOn().size());
        List<Field> partitionColumns = List.copyOf(all.subList(split, all.size()));
        if (!Field.names(partitionColumns).equals(Identifier.names(statement.partitionedOn()))) {
            throw SkepException.invalid(
                    name.position(), "PARTITIONED ON must name the view's last columns, in their order");
        }
        List<Field> columns = List.copyOf(all.subList(0, split));
        ColumnLists.check(columns, partitionColumns, name.position());
        Map<String, String> comments = new TreeMap<>();
        for (ViewColumn column : statement.columns()) {
            comments.compute(column.name().name(), (_, _) -> column.comment());
        }
        long now = context.functions().now().getEpochSecond();
        Map<String, String> properties = new TreeMap<>(statement.properties());
        properties.put(Table.BUCKETING_VERSION, "2");
        properties.put(TableProperties.LAST_DDL_TIME, Long.toString(now));
        properties.compute(Table.COMMENT, (_, given) -> statement.comment() == null ? given : statement.comment());
        String expanded = context.analyzer().expandedText(statement.query(), statement.queryText());
        return new Table(
                Table.newId(false),
                name.databaseOr(context.database()),
                name.name(),
                Table.Kind.VIRTUAL_VIEW,
                "",
                new Storage(
                        columns, comments, Formats.storedAs("TEXTFILE", Settings.DEFAULTS), Bucketing.NONE, Skew.NONE),
                partitionColumns,
                properties,
                List.of(),
                ViewText.of(statement.queryText(), expanded, context.database(), context.tablesRead()),
                Owner.currentUser(),
                now);
    }

    private static List<Field> columns(CreateView statement, CommandContext context) {
        List<Column> output = context.analyzer().query(statement.query()).output();
        List<ViewColumn> named = statement.columns();
        if (!named.isEmpty() && named.size() != output.size()) {
            throw SkepException.invalid(
                    statement.name().position(),
                    "the view names " + named.size() + " columns, but its query has " + output.size());
        }
        if (output.stream().map(Column::name).distinct().count() < output.size()) {
            throw SkepException.invalid(
                    statement.name().position(), "the columns of a view's query need different names");
        }
        List<Field> columns = new ArrayList<>();
        for (int i = 0; i < output.size(); i++) {
            String name = named.isEmpty()
                    ? output.get(i).name().toLowerCase(Locale.ROOT)
                    : named.get(i).name().name();
            columns.add(new Field(name, output.get(i).type()));
        }
        return columns;
    }
}
