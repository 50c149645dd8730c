package dev.skep.command.ddl;

import dev.skep.catalog.Change;
import dev.skep.catalog.Database;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Snapshot;
import dev.skep.catalog.Table;
import dev.skep.catalog.Transaction;
import dev.skep.command.CommandContext;
import dev.skep.command.Result;
import dev.skep.error.SkepException;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.syntax.tree.TableName;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** CREATE, DROP, TRUNCATE and UNDO of a table. */
final class TableCommands {
    private TableCommands() {}

    static Result create(Definition.CreateTable statement, CommandContext context) {
        if (TableDefinition.exists(statement, context)) {
            return Result.NONE;
        }
        Table table = TableDefinition.of(statement, List.of(), context);
        return context.change(change -> {
            if (!TableDefinition.exists(statement, context)) {
                change.create(table);
            }
        });
    }

    /** Drops a table, a view or a materialized view, as {@code kind} says. */
    static void drop(
            TableName name, String kind, boolean ifExists, boolean purge, Change change, CommandContext context) {
        Optional<Table> found = context.catalog().findTable(name.databaseOr(context.database()), name.name());
        if (found.isEmpty()
                ? Refusals.ignoresMissing(ifExists, context)
                : ifExists && !Refusals.kindOf(found.get()).equals(kind)) {
            return;
        }
        Table table = context.table(name);
        Refusals.checkKind(table, kind, name);
        refuseIfMaterialized(table, name, context);
        drop(table, purge, change, context);
    }

    static void refuseIfMaterialized(Table table, TableName name, CommandContext context) {
        for (Table child : context.catalog().children(table)) {
            if (child.kind() == Table.Kind.MATERIALIZED_VIEW && !table.isView()) {
                throw Refusals.invalid(
                        name.position(),
                        "the materialized view '" + child.qualifiedName() + "' reads '" + name + "'. Drop it first");
            }
        }
    }

    static void drop(Table table, boolean purge, Change change, CommandContext context) {
        Constraints.updateChildren(table, _ -> null, change, context);
        change.drop(table, purge);
    }

    static Result truncate(Definition.Truncate statement, CommandContext context) {
        Table table = context.table(statement.table());
        Refusals.checkKind(table, "table", statement.table());
        if (!table.ownsData() && !statement.force()) {
            throw Refusals.invalid(
                    statement.table().position(),
                    "'" + statement.table()
                            + "' is an external table. Set 'external.table.purge'='true' to let TRUNCATE remove its files");
        }
        if (!statement.columns().isEmpty()) {
            throw SkepException.notSupported("TRUNCATE of single columns");
        }
        try (Transaction transaction = context.catalog().begin(context.settings(), context.warnings())) {
            // The partitions are chosen inside the commit, so that none that is added meanwhile is missed.
            transaction.change(_ -> {
                for (Partition partition : truncated(table, statement.partition(), context)) {
                    transaction.write(table).overwrite(partition.name());
                }
            });
            transaction.commit();
        }
        return Result.NONE;
    }

    private static List<Partition> truncated(Table table, @Nullable PartitionSpec spec, CommandContext context) {
        try (Snapshot snapshot = context.catalog().snapshot()) {
            List<Partition> partitions = PartitionSpecs.matching(table, spec, snapshot, context);
            if (spec != null
                    && partitions.isEmpty()
                    && spec.entries().size() == table.partitionColumns().size()
                    && spec.entries().stream().allMatch(entry -> entry.value() != null)) {
                throw PartitionSpecs.notFound(table, spec);
            }
            return partitions;
        }
    }

    static void undo(TableName name, Change change, CommandContext context) {
        Database database = context.catalog().database(name.databaseOr(context.database()));
        if (context.catalog().findTable(database.name(), name.name(), true).isPresent()) {
            throw Refusals.invalid(name.position(), "a temporary table keeps nothing to undo");
        }
        change.undo(database.name(), name.name());
    }
}
