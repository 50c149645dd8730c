package dev.skep.command.show;

import static dev.skep.syntax.Nodes.identifier;
import static dev.skep.syntax.Nodes.position;
import static dev.skep.syntax.Nodes.tableName;

import dev.skep.command.CommandContext;
import dev.skep.command.Result;
import dev.skep.syntax.HiveQlParser;
import dev.skep.syntax.HiveQlParser.DescribeTableContext;
import dev.skep.syntax.HiveQlParser.IdentifierContext;
import dev.skep.syntax.StorageBuilder;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.syntax.tree.TableName;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/**
 * DESCRIBE of a table, partition or column.
 *
 * @param column empty, or a column and the path into it: field names, $elem$, $key$ and $value$
 */
record DescribeTable(TableName table, @Nullable PartitionSpec partition, List<Identifier> column, Detail detail)
        implements Report {
    enum Detail {
        PLAIN,
        EXTENDED,
        FORMATTED
    }

    static DescribeTable read(DescribeTableContext node) {
        List<Identifier> path = new ArrayList<>();
        if (node.columnPath() != null) {
            for (ParseTree step : node.columnPath().children) {
                if (step instanceof IdentifierContext name) {
                    path.add(identifier(name));
                } else if (step instanceof TerminalNode word && word.getSymbol().getType() == HiveQlParser.PATH_STEP) {
                    path.add(new Identifier(word.getText(), false, position(word.getSymbol())));
                }
            }
        }
        Detail detail =
                node.FORMATTED() != null ? Detail.FORMATTED : node.EXTENDED() != null ? Detail.EXTENDED : Detail.PLAIN;
        return new DescribeTable(
                tableName(node.tableName()), StorageBuilder.optionalPartition(node.partitionSpec()), path, detail);
    }

    @Override
    public Result text(CommandContext context) {
        return column.isEmpty() ? TableDescription.show(this, context) : ColumnDescription.show(this, context);
    }

    @Override
    public @Nullable Map<String, ?> json(CommandContext context) {
        return column.isEmpty() ? JsonOutput.columns(this, context) : null;
    }
}
