package dev.skep.command.ddl;

import dev.skep.catalog.CatalogEditor;
import dev.skep.command.CommandContext;
import dev.skep.command.Result;
import dev.skep.command.UtilityCommand;

/** A statement that reads and changes the catalog in one commit, so that nothing comes between the two. */
interface CatalogCommand extends UtilityCommand {
    void apply(CatalogEditor editor, CommandContext context);

    @Override
    default Result run(CommandContext context) {
        return context.edit(editor -> apply(editor, context));
    }

    @Override
    default Effect effect() {
        return Effect.WAREHOUSE;
    }
}
