package dev.skep.command.write;

import static java.util.Objects.requireNonNull;

import dev.skep.catalog.Bucketing;
import dev.skep.catalog.Snapshot;
import dev.skep.catalog.Table;
import dev.skep.catalog.ViewText;
import dev.skep.command.Command;
import dev.skep.command.CommandContext;
import dev.skep.command.PlannedQuery;
import dev.skep.command.Result;
import dev.skep.error.SkepException;
import dev.skep.plan.Plan;
import dev.skep.syntax.Parser;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.TableName;
import dev.skep.type.Field;
import java.util.List;

/** A materialized view is a table that only its own query fills. */
public final class MaterializedViews {
    private MaterializedViews() {}

    /** CREATE MATERIALIZED VIEW. */
    public record Create(Definition.CreateMaterializedView statement) implements Command {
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
            var table = new Definition.CreateTable(
                    statement.name(),
                    statement.ifNotExists(),
                    false,
                    false,
                    false,
                    List.of(),
                    List.of(),
                    statement.partitionedOn(),
                    List.of(),
                    statement.options(),
                    new Definition.TableSource.AsSelect(statement.query()));
            return new CreateAsSelectCommand(table, statement.query(), plain -> define(plain, context));
        }

        private Table define(Table table, CommandContext context) {
            if (context.tablesRead().isEmpty()) {
                throw SkepException.invalid(statement.name().position(), "a materialized view must read a table");
            }
            for (Table read : context.tablesRead()) {
                if (read.isTemporary()) {
                    throw SkepException.invalid(
                            statement.name().position(),
                            "a materialized view cannot read the temporary table '" + read.name() + "'");
                }
            }
            Target stored = new Target(table.withPartitionColumns(List.of()), List.of(), false);
            var _ = ColumnMapping.of(stored, statement.distributedOn(), context);
            var _ = ColumnMapping.of(stored, statement.sortedOn(), context);
            List<Bucketing.SortColumn> order = Identifier.names(statement.sortedOn()).stream()
                    .map(name -> new Bucketing.SortColumn(name, true))
                    .toList();
            String expanded = context.analyzer().expandedText(statement.query(), statement.queryText());
            return table.withKind(Table.Kind.MATERIALIZED_VIEW)
                    .withStorage(table.storage().withBucketing(new Bucketing(List.of(), -1, order)))
                    .withView(ViewText.of(statement.queryText(), expanded, context.database(), context.tablesRead()));
        }
    }

    /** ALTER MATERIALIZED VIEW ... REBUILD. */
    public record Rebuild(TableName name) implements Command {
        @Override
        public Result run(CommandContext context) {
            TableInsert insert = insert(context);
            Table view = insert.target().table();
            try (PendingWrites pending = new PendingWrites(context)) {
                PendingFiles written = pending.to(view);
                pending.transaction().edit(pendingFiles -> {
                    try (Snapshot snapshot = context.catalog().snapshot()) {
                        pendingFiles.drop(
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
