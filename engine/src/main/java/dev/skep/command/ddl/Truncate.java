package dev.skep.command.ddl;

import dev.skep.catalog.Partition;
import dev.skep.catalog.Snapshot;
import dev.skep.catalog.Table;
import dev.skep.catalog.Transaction;
import dev.skep.command.CommandContext;
import dev.skep.command.Result;
import dev.skep.command.UtilityCommand;
import dev.skep.command.change.UpdateCommand;
import dev.skep.error.Position;
import dev.skep.error.SkepException;
import dev.skep.format.Container;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.syntax.tree.Statement;
import dev.skep.syntax.tree.TableName;
import dev.skep.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** TRUNCATE of a table, of partitions or of columns. */
record Truncate(TableName name, @Nullable PartitionSpec spec, List<Identifier> columns, boolean force)
        implements UtilityCommand {

    @Override
    public Effect effect() {
        return Effect.WAREHOUSE;
    }

    @Override
    public Result run(CommandContext context) {
        Table table = context.table(name);
        ObjectKind.TABLE.require(table, name);
        if (!table.ownsData() && !force) {
            throw SkepException.invalid(
                    name.position(),
                    "'" + name
                            + "' is an external table. Set 'external.table.purge'='true' to let TRUNCATE remove its files");
        }
        if (!columns.isEmpty()) {
            return truncateColumns(table, context);
        }
        try (Transaction transaction = context.catalog().begin(context.settings(), context.warnings())) {
            // The partitions are chosen inside the commit, so that none that is added meanwhile is missed.
            transaction.edit(_ -> {
                for (Partition partition : truncated(table, context)) {
                    transaction.write(table).overwrite(partition.name());
                }
            });
            transaction.commit();
        }
        return Result.NONE;
    }

    /** Sets columns to NULL in every row. */
    private Result truncateColumns(Table table, CommandContext context) {
        Position position = name.position();
        if (Container.ofInputFormat(table.storage().format().inputFormat()) != Container.RC) {
            throw SkepException.invalid(
                    position, "TRUNCATE takes COLUMNS only for an RCFile table. Use UPDATE ... SET column = NULL");
        }
        if (table.isPartitioned() && spec == null) {
            throw SkepException.invalid(
                    position, "TRUNCATE ... COLUMNS of a partitioned table needs a PARTITION clause");
        }
        List<Statement.Assignment> assignments = new ArrayList<>();
        for (Identifier column : columns) {
            ColumnLists.require(table.columns(), column, "in the files of '" + table.name() + "'");
            if (table.storage().skew().storedAsDirectories()
                    && table.storage().skew().columns().contains(column.name())) {
                throw SkepException.invalid(column.position(), "a skewed column cannot be truncated");
            }
            assignments.add(new Statement.Assignment(column, new Expression.NullLiteral(position)));
        }
        List<Expression> conditions = new ArrayList<>(List.of(new Expression.BooleanLiteral(true, position)));
        if (spec != null) {
            PartitionSpecs.values(table, spec, context).forEach((column, text) -> {
                if (text != null) {
                    Expression key = new Expression.Name(new Identifier(column, true, position));
                    Type type =
                            ColumnLists.named(table.partitionColumns(), column).type();
                    Expression value =
                            new Expression.Cast(new Expression.StringLiteral(text, position), type, null, position);
                    conditions.add(new Expression.Operator("<=>", List.of(key, value), position));
                }
            });
        }
        Expression where = conditions.size() == 1 ? null : new Expression.And(conditions, position);
        return new UpdateCommand(name, assignments, where).run(context);
    }

    private List<Partition> truncated(Table table, CommandContext context) {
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
}
