package dev.skep.command.write;

import static dev.skep.syntax.Nodes.names;
import static dev.skep.syntax.Nodes.source;
import static dev.skep.syntax.Nodes.tableName;
import static java.util.Objects.requireNonNull;

import dev.skep.catalog.Bucketing;
import dev.skep.catalog.Snapshot;
import dev.skep.catalog.Table;
import dev.skep.catalog.ViewText;
import dev.skep.command.Command;
import dev.skep.command.CommandContext;
import dev.skep.command.PlannedQuery;
import dev.skep.command.Result;
import dev.skep.command.UtilityCommand;
import dev.skep.command.ddl.CreateTable;
import dev.skep.error.SkepException;
import dev.skep.plan.Plan;
import dev.skep.syntax.HiveQlParser.CreateMaterializedViewContext;
import dev.skep.syntax.Parser;
import dev.skep.syntax.QueryBuilder;
import dev.skep.syntax.StorageBuilder;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Query;
import dev.skep.syntax.tree.TableName;
import dev.skep.syntax.tree.TableOptions;
import dev.skep.type.Field;
import java.util.List;

/** A materialized view is a table that only its own query fills. */
public final class MaterializedViews {
    private MaterializedViews() {}

    /** CREATE MATERIALIZED VIEW; CLUSTERED ON is given as both {@code distributedOn} and {@code sortedOn}. */
    public record CreateMaterializedView(
            TableName name,
            boolean ifNotExists,

            List<Identifier> partitionedOn,
            List<Identifier> distributedOn,
            List<Identifier> sortedOn,
            TableOptions options,
            Query query,
            String queryText)
            implements UtilityCommand {
        public static CreateMaterializedView read(CreateMaterializedViewContext node, QueryBuilder queries) {
            return new CreateMaterializedView(
                    tableName(node.tableName()),
                    node.ifNotExists() != null,
                    names(node.partitioned),
                    names(node.clustered != null ? node.clustered : node.distributed),
                    names(node.clustered != null ? node.clustered : node.sorted),
                    StorageBuilder.options(node.comment(), null, null, node.storage()),
                    queries.build(node.query()),
                    source(node.query()));
        }

        @Override
        public Effect effect() {
            return Effect.WAREHOUSE;
        }

        @Override
        public Result run(CommandContext context) {
            return asTable(context).run(context);
        }

        @Override
        public List<PlannedQuery> explain(CommandContext context) {
            return asTable(context).explain(context);
        }

        @Override
        public void rehearse(CommandContext context) {
            asTable(context).rehearse(context);
        }

        private Command asTable(CommandContext context) {
            var table = new CreateTable(
                    name,
                    ifNotExists,
                    false,
                    false,
                    false,
                    List.of(),
                    List.of(),
                    partitionedOn,
                    List.of(),
                    options,
                    new CreateTable.TableSource.AsSelect(query));
            return new CreateAsSelectCommand(table, query, plain -> define(plain, context));
        }

        private Table define(Table table, CommandContext context) {
            if (context.tablesRead().isEmpty()) {
                throw SkepException.invalid(name.position(), "a materialized view must read a table");
            }
            for (Table read : context.tablesRead()) {
                if (read.isTemporary()) {
                    throw SkepException.invalid(
                            name.position(),
                            "a materialized view cannot read the temporary table '" + read.name() + "'");
                }
            }
            Target stored = new Target(table.withPartitionColumns(List.of()), List.of(), false);
            var _ = ColumnMapping.of(stored, distributedOn, context);
            var _ = ColumnMapping.of(stored, sortedOn, context);
            List<Bucketing.SortColumn> order = Identifier.names(sortedOn).stream()
                    .map(column -> new Bucketing.SortColumn(column, true))
                    .toList();
            String expanded = context.analyzer().expandedText(query, queryText);
            return table.withKind(Table.Kind.MATERIALIZED_VIEW)
                    .withStorage(table.storage().withBucketing(new Bucketing(List.of(), -1, order)))
                    .withView(ViewText.of(queryText, expanded, context.database(), context.tablesRead()));
        }
    }

    /** ALTER MATERIALIZED VIEW ... REBUILD. */
    public record RebuildMaterializedView(TableName name) implements UtilityCommand {
        @Override
        public Effect effect() {
            return Effect.WAREHOUSE;
        }

        @Override
        public void rehearse(CommandContext context) {
            var _ = explain(context);
        }

        @Override
        public Result run(CommandContext context) {
            TableInsert insert = insert(context);
            Table view = insert.target().table();
            try (PendingWrites pending = new PendingWrites(context)) {
                PendingFiles written = pending.to(view);
                pending.transaction().edit(editor -> {
                    try (Snapshot snapshot = context.catalog().snapshot()) {
                        editor.drop(
                                view,
                                snapshot.partitions(view).stream()
                                        .filter(partition -> !written.empties(partition.name()))
                                        .toList(),
                                false);
                    }
                });
                return pending.run(List.of(insert));
            }
        }

        @Override
        public List<PlannedQuery> explain(CommandContext context) {
            return PendingWrites.explain(List.of(insert(context)), context);
        }

        private TableInsert insert(CommandContext context) {
            Table view = context.table(name);
            if (view.kind() != Table.Kind.MATERIALIZED_VIEW) {
                throw SkepException.invalid(name.position(), view.qualifiedName() + " is not a materialized view");
            }
            Plan query;
            try {
                query = context.analyzer()
                        .query(Parser.parseQuery(requireNonNull(view.view()).expanded()));
            } catch (SkepException e) {
                // The failure's own position is in the view's text, which the user does not see.
                throw new SkepException(
                        e.code(), name.position(), "in " + view.qualifiedName() + ": " + e.getMessage());
            }
            List<String> partitionNames = Field.names(view.partitionColumns());
            return CreateAsSelectCommand.insert(
                    new Target(view, List.of(), true), query, partitionNames, name.position(), context);
        }
    }
}
