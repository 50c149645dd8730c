package dev.skep.command.ddl;

import static dev.skep.syntax.Nodes.names;
import static dev.skep.syntax.Nodes.tableName;
import static dev.skep.syntax.Nodes.unexpected;

import dev.skep.catalog.CatalogEditor;
import dev.skep.catalog.Database;
import dev.skep.catalog.Table;
import dev.skep.command.CommandContext;
import dev.skep.command.UtilityCommand;
import dev.skep.error.SkepException;
import dev.skep.syntax.AlterationBuilder;
import dev.skep.syntax.HiveQlParser.AlterTableContext;
import dev.skep.syntax.HiveQlParser.CreateTableContext;
import dev.skep.syntax.HiveQlParser.DropTableContext;
import dev.skep.syntax.HiveQlParser.MsckContext;
import dev.skep.syntax.HiveQlParser.TableCommandContext;
import dev.skep.syntax.HiveQlParser.TruncateContext;
import dev.skep.syntax.HiveQlParser.UndoTableContext;
import dev.skep.syntax.QueryBuilder;
import dev.skep.syntax.StorageBuilder;
import dev.skep.syntax.tree.TableName;
import java.util.Optional;

/** The statements that define a table. The larger ones have files of their own. */
public final class TableCommands {
    private TableCommands() {}

    public static UtilityCommand read(TableCommandContext command, QueryBuilder queries) {
        return switch (command) {
            case CreateTableContext node -> CreateTable.read(node, queries);
            case AlterTableContext node ->
                new AlterTable(
                        tableName(node.tableName()),
                        node.VIEW() != null,
                        StorageBuilder.optionalPartition(node.partitionSpec()),
                        new AlterationBuilder(queries.expressions()).ofTable(node.alteration()));
            case DropTableContext node ->
                new DropTable(tableName(node.tableName()), node.ifExists() != null, node.PURGE() != null);
            case TruncateContext node ->
                new Truncate(
                        tableName(node.tableName()),
                        StorageBuilder.optionalPartition(node.partitionSpec()),
                        names(node.nameList()),
                        node.FORCE() != null);
            case MsckContext node -> Msck.read(node);
            case UndoTableContext node -> new UndoTable(tableName(node.tableName()));
            default -> throw unexpected(command);
        };
    }

    record DropTable(TableName name, boolean ifExists, boolean purge) implements CatalogCommand {
        @Override
        public void apply(CatalogEditor editor, CommandContext context) {
            drop(name, ObjectKind.TABLE, ifExists, purge, editor, context);
        }
    }

    record UndoTable(TableName table) implements CatalogCommand {
        @Override
        public void apply(CatalogEditor editor, CommandContext context) {
            Database database = context.catalog().database(table.databaseOr(context.database()));
            if (context.catalog().findTable(database.name(), table.name(), true).isPresent()) {
                throw SkepException.invalid(table.position(), "a temporary table keeps nothing to undo");
            }
            editor.undo(database.name(), table.name());
        }
    }

    /** Drops a table, a view or a materialized view, as {@code kind} says. */
    static void drop(
            TableName name,
            ObjectKind kind,
            boolean ifExists,
            boolean purge,
            CatalogEditor editor,
            CommandContext context) {
        Optional<Table> found = context.catalog().findTable(name.databaseOr(context.database()), name.name());
        if (found.isEmpty()
                ? NameRules.ignoresMissing(ifExists, context)
                : ifExists && ObjectKind.of(found.get()) != kind) {
            return;
        }
        Table table = context.table(name);
        kind.require(table, name);
        refuseIfMaterialized(table, name, context);
        drop(table, purge, editor, context);
    }

    static void refuseIfMaterialized(Table table, TableName name, CommandContext context) {
        for (Table child : context.catalog().children(table)) {
            if (child.kind() == Table.Kind.MATERIALIZED_VIEW && !table.isView()) {
                throw SkepException.invalid(
                        name.position(),
                        "the materialized view '" + child.qualifiedName() + "' reads '" + name + "'. Drop it first");
            }
        }
    }

    static void drop(Table table, boolean purge, CatalogEditor editor, CommandContext context) {
        ForeignKeys.updateChildren(table, _ -> null, editor, context);
        editor.drop(table, purge);
    }
}
