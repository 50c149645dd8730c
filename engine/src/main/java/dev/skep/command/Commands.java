package dev.skep.command;

import dev.skep.command.ddl.DatabaseCommands;
import dev.skep.command.ddl.DefinitionCommand;
import dev.skep.command.explain.ExplainCommand;
import dev.skep.error.SkepException;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.Show;
import dev.skep.syntax.tree.Statement;

/** Finds the command for a statement. */
public final class Commands {
    private Commands() {}

    public static Command of(Statement statement) {
        return switch (statement) {
            case Statement.Select select -> new QueryCommand(select.query());
            case Statement.Explain explain -> new ExplainCommand(explain, of(explain.statement()));
            case Statement.Resource resource -> new ResourceCommand(resource);
            case Statement.Unsupported(String feature) -> throw SkepException.notSupported(feature);

            case Definition definition -> new DefinitionCommand(definition);
            case Show _ -> throw SkepException.notSupported("SHOW");
            case Statement.Use use -> context -> DatabaseCommands.use(use.database(), context);

            case Statement.Insert _, Statement.MultiInsert _ -> throw SkepException.notSupported("INSERT");
            case Statement.Load _ -> throw SkepException.notSupported("LOAD");
            case Statement.Analyze _ -> throw SkepException.notSupported("ANALYZE");
            case Statement.Update _, Statement.Delete _, Statement.Merge _ ->
                throw SkepException.notSupported("changing rows");
        };
    }
}
