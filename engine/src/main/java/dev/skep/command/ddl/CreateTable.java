package dev.skep.command.ddl;

import static dev.skep.syntax.Nodes.each;
import static dev.skep.syntax.Nodes.error;
import static dev.skep.syntax.Nodes.identifier;
import static dev.skep.syntax.Nodes.identifiers;
import static dev.skep.syntax.Nodes.string;
import static dev.skep.syntax.Nodes.tableName;

import dev.skep.catalog.Table;
import dev.skep.command.Command;
import dev.skep.command.CommandContext;
import dev.skep.command.Result;
import dev.skep.command.UtilityCommand;
import dev.skep.command.write.CreateAsSelectCommand;
import dev.skep.syntax.ColumnDefinitionBuilder;
import dev.skep.syntax.HiveQlParser.CreateTableContext;
import dev.skep.syntax.HiveQlParser.PartitionedByContext;
import dev.skep.syntax.HiveQlParser.TableElementContext;
import dev.skep.syntax.QueryBuilder;
import dev.skep.syntax.StorageBuilder;
import dev.skep.syntax.tree.ColumnDefinition;
import dev.skep.syntax.tree.Constraint;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Query;
import dev.skep.syntax.tree.TableName;
import dev.skep.syntax.tree.TableOptions;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * CREATE TABLE in all its forms.
 *
 * @param columns empty if they come from the source or from the SerDe
 * @param partitionColumns PARTITIONED BY with types
 * @param partitionNames PARTITIONED BY without types, as AS SELECT has it
 */
public record CreateTable(
        TableName name,
        boolean ifNotExists,
        boolean temporary,
        boolean external,
        boolean transactional,
        List<ColumnDefinition> columns,
        List<ColumnDefinition> partitionColumns,
        List<Identifier> partitionNames,
        List<Constraint> constraints,
        TableOptions options,
        @Nullable TableSource source)
        implements UtilityCommand {
    /** What a new table takes its columns from. */
    public sealed interface TableSource {
        record AsSelect(Query query) implements TableSource {}

        record LikeTable(TableName table) implements TableSource {}

        record LikeFile(Identifier format, String path) implements TableSource {}
    }

    static CreateTable read(CreateTableContext node, QueryBuilder queries) {
        var columns = new ColumnDefinitionBuilder(queries.expressions());
        List<ColumnDefinition> declared = new ArrayList<>();
        List<Constraint> constraints = new ArrayList<>();
        for (TableElementContext element : node.tableElement()) {
            if (element.column() != null) {
                declared.add(columns.column(element.column(), constraints));
            } else {
                constraints.add(columns.constraint(element.tableConstraint()));
            }
        }
        PartitionedByContext partitionedBy = node.partitionedBy();
        List<ColumnDefinition> partitionColumns = partitionedBy == null || partitionedBy.columns() == null
                ? List.of()
                : each(partitionedBy.columns().column(), column -> columns.column(column, constraints));
        return new CreateTable(
                tableName(node.name),
                node.ifNotExists() != null,
                node.TEMPORARY() != null,
                node.EXTERNAL() != null,
                node.TRANSACTIONAL() != null,
                declared,
                partitionColumns,
                partitionedBy == null ? List.of() : identifiers(partitionedBy.identifiers()),
                constraints,
                StorageBuilder.options(node.comment(), node.buckets(), node.skew(), node.storage()),
                tableSource(node, queries));
    }

    private static @Nullable TableSource tableSource(CreateTableContext node, QueryBuilder queries) {
        if (node.LIKE() == null) {
            return node.query() == null ? null : new TableSource.AsSelect(queries.build(node.query()));
        }
        if (node.query() != null) {
            throw error(node.AS().getSymbol(), "a table cannot be created both LIKE another and AS a query");
        }
        return node.like != null
                ? new TableSource.LikeTable(tableName(node.like))
                : new TableSource.LikeFile(identifier(node.format), string(node.path));
    }

    @Override
    public Command command() {
        return source instanceof TableSource.AsSelect(Query query) ? new CreateAsSelectCommand(this, query) : this;
    }

    @Override
    public Result run(CommandContext context) {
        if (TableDefinition.exists(this, context)) {
            return Result.NONE;
        }
        Table table = TableDefinition.of(this, List.of(), context);
        return context.edit(editor -> {
            if (!TableDefinition.exists(this, context)) {
                // A foreign key holds only if its parent is looked up inside the commit.
                editor.create(table.constraints().isEmpty() ? table : TableDefinition.of(this, List.of(), context));
            }
        });
    }

    @Override
    public Effect effect() {
        return Effect.WAREHOUSE;
    }
}
