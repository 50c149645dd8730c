package dev.skep.command.ddl;

import dev.skep.catalog.CatalogEditor;
import dev.skep.command.Command;
import dev.skep.command.CommandContext;
import dev.skep.command.Result;
import dev.skep.syntax.tree.Definition;

/** Runs a definition that needs no query. Each one that changes the catalog reads and writes it in one commit. */
public record DefinitionCommand(Definition definition) implements Command {
    @Override
    public Result run(CommandContext context) {
        return switch (definition) {
            case Definition.CreateTable create -> TableCommands.create(create, context);
            case Definition.Truncate truncate -> Truncation.run(truncate, context);

            case Definition.CreateMacro create -> MacroCommands.create(create, context);
            case Definition.DropMacro drop -> MacroCommands.drop(drop.name(), drop.ifExists(), context);
            case Definition.CreateFunction create -> FunctionCommands.create(create, context);
            case Definition.DropFunction drop -> FunctionCommands.drop(drop, context);
            // Every statement looks its functions and their jars up afresh.
            case Definition.ReloadFunctions _ -> Result.NONE;
            default -> context.edit(editor -> apply(editor, context));
        };
    }

    private void apply(CatalogEditor editor, CommandContext context) {
        switch (definition) {
            case Definition.CreateDatabase create -> DatabaseCommands.create(create, editor, context);
            case Definition.AlterDatabase alter -> DatabaseCommands.alter(alter, editor, context);
            case Definition.DropDatabase drop -> DatabaseCommands.drop(drop, editor, context);
            case Definition.CreateView create -> ViewCommands.create(create, editor, context);
            case Definition.RedefineView redefine -> ViewCommands.redefine(redefine, editor, context);
            case Definition.DropTable drop ->
                TableCommands.drop(drop.name(), ObjectKind.TABLE, drop.ifExists(), drop.purge(), editor, context);
            case Definition.DropView drop ->
                TableCommands.drop(drop.name(), ObjectKind.VIEW, drop.ifExists(), false, editor, context);
            case Definition.DropMaterializedView drop ->
                TableCommands.drop(drop.name(), ObjectKind.MATERIALIZED_VIEW, drop.ifExists(), false, editor, context);
            case Definition.UndoTable undo -> TableCommands.undo(undo.table(), editor, context);
            case Definition.Msck msck -> Msck.run(msck, editor, context);
            case Definition.AlterTable alter -> new AlterTable(alter, editor, context).run();
            case Definition.SetMaterializedViewRewrite set -> ViewCommands.setRewrite(set, context);
            default -> throw new IllegalArgumentException(definition.getClass() + " has a command of its own");
        }
    }
}
