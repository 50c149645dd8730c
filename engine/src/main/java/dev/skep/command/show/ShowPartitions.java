package dev.skep.command.show;

import static dev.skep.syntax.Nodes.optional;
import static dev.skep.syntax.Nodes.tableName;
import static dev.skep.syntax.Nodes.wholeNumber;
import static java.util.Objects.requireNonNullElse;

import dev.skep.catalog.FolderNames;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Snapshot;
import dev.skep.catalog.Table;
import dev.skep.command.CommandContext;
import dev.skep.command.Result;
import dev.skep.command.ddl.PartitionFilter;
import dev.skep.config.TableSettings;
import dev.skep.error.SkepException;
import dev.skep.syntax.ExpressionBuilder;
import dev.skep.syntax.HiveQlParser.ShowPartitionsContext;
import dev.skep.syntax.StorageBuilder;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.syntax.tree.Query;
import dev.skep.syntax.tree.TableName;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** SHOW PARTITIONS, with any of its clauses. */
record ShowPartitions(
        TableName name,
        @Nullable PartitionSpec partition,
        @Nullable Expression where,
        List<Query.SortItem> orderBy,
        @Nullable Long limit)
        implements Report {
    static ShowPartitions read(ShowPartitionsContext node, ExpressionBuilder expressions) {
        return new ShowPartitions(
                tableName(node.tableName()),
                optional(node.partitionSpec(), StorageBuilder::partitionFilter),
                optional(node.expression(), expressions::build),
                expressions.sortItems(node.sortItems()),
                optional(node.NUMBER(), limit -> wholeNumber(limit.getSymbol())));
    }

    @Override
    public Result text(CommandContext context) {
        boolean decode = context.settings().get(TableSettings.DECODE_PARTITION_NAMES);
        return Result.lines(
                "partition",
                chosen(context).stream()
                        .map(partition -> decode ? FolderNames.unescape(partition.name()) : partition.name())
                        .toList());
    }

    @Override
    public Map<String, ?> json(CommandContext context) {
        return JsonOutput.partitions(context.table(name), chosen(context));
    }

    private List<Partition> chosen(CommandContext context) {
        Table table = context.table(name);
        if (!table.isPartitioned()) {
            throw SkepException.invalid(name.position(), "table '" + name + "' is not partitioned");
        }
        List<Partition> partitions;
        try (Snapshot snapshot = context.catalog().snapshot()) {
            partitions = partition == null
                    ? snapshot.partitions(table)
                    : PartitionFilter.matching(table, partition, snapshot, context);
        }
        PartitionFilter filter = new PartitionFilter(table, context);
        if (where != null) {
            partitions = filter.where(partitions, where);
        }
        return filter.sorted(partitions, orderBy).stream()
                .limit(requireNonNullElse(limit, Long.MAX_VALUE))
                .toList();
    }
}
