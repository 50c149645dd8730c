package dev.skep.command.ddl;

import dev.skep.catalog.Change;
import dev.skep.catalog.Database;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Snapshot;
import dev.skep.catalog.Table;
import dev.skep.catalog.Transaction;
import dev.skep.command.CommandContext;
import dev.skep.command.Result;
import dev.skep.command.change.UpdateCommand;
import dev.skep.error.Position;
import dev.skep.format.Container;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.syntax.tree.Statement;
import dev.skep.syntax.tree.TableName;
import dev.skep.type.Type;
import java.util.ArrayList;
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
        ConstraintChanges.updateChildren(table, _ -> null, change, context);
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
            return truncateColumns(table, statement, context);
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

    /** Sets columns to NULL in every row. */
    private static Result truncateColumns(Table table, Definition.Truncate statement, CommandContext context) {
        Position position = statement.table().position();
        if (Container.ofInputFormat(table.storage().format().inputFormat()) != Container.RC) {
            throw Refusals.invalid(
                    position, "TRUNCATE takes COLUMNS only for an RCFile table. Use UPDATE ... SET column = NULL");
        }
        if (table.isPartitioned() && statement.partition() == null) {
            throw Refusals.invalid(position, "TRUNCATE ... COLUMNS of a partitioned table needs a PARTITION clause");
        }
        List<Statement.Assignment> assignments = new ArrayList<>();
        for (Identifier column : statement.columns()) {
            ColumnLists.require(table.columns(), column, "in the files of '" + table.name() + "'");
            if (table.storage().skew().storedAsDirectories()
                    && table.storage().skew().columns().contains(column.name())) {
                throw Refusals.invalid(column.position(), "a skewed column cannot be truncated");
            }
            assignments.add(new Statement.Assignment(column, new Expression.NullLiteral(position)));
        }
        List<Expression> conditions = new ArrayList<>(List.of(new Expression.BooleanLiteral(true, position)));
        if (statement.partition() != null) {
            PartitionSpecs.values(table, statement.partition(), context).forEach((column, text) -> {
                if (text != null) {
                    Expression name = new Expression.Name(new Identifier(column, true, position));
                    Type type = table.partitionColumns()
                            .get(ColumnLists.indexOf(table.partitionColumns(), column))
                            .type();
                    Expression value =
                            new Expression.Cast(new Expression.StringLiteral(text, position), type, null, position);
                    conditions.add(new Expression.Operator("<=>", List.of(name, value), position));
                }
            });
        }
        Expression where = conditions.size() == 1 ? null : new Expression.And(conditions, position);
        return new UpdateCommand(statement.table(), assignments, where).run(context);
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
