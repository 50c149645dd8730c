package dev.skep.command.ddl;

import dev.skep.catalog.CatalogEditor;
import dev.skep.catalog.Database;
import dev.skep.catalog.Table;
import dev.skep.command.CommandContext;
import dev.skep.command.Result;
import dev.skep.error.SkepException;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.TableName;
import java.util.List;
import java.util.Optional;

/** CREATE, DROP and UNDO of a table. */
final class TableCommands {
    private TableCommands() {}

    static Result create(Definition.CreateTable statement, CommandContext context) {
        if (TableDefinition.exists(statement, context)) {
            return Result.NONE;
        }
        Table table = TableDefinition.of(statement, List.of(), context);
        return context.edit(editor -> {
            if (!TableDefinition.exists(statement, context)) {
                // A foreign key holds only if its parent is looked up inside the commit.
                editor.create(
                        table.constraints().isEmpty() ? table : TableDefinition.of(statement, List.of(), context));
            }
        });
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

    static void undo(TableName name, CatalogEditor editor, CommandContext context) {
        Database database = context.catalog().database(name.databaseOr(context.database()));
        if (context.catalog().findTable(database.name(), name.name(), true).isPresent()) {
            throw SkepException.invalid(name.position(), "a temporary table keeps nothing to undo");
        }
        editor.undo(database.name(), name.name());
    }
}
