package dev.skep.command.ddl;

import static dev.skep.syntax.Nodes.each;
import static dev.skep.syntax.Nodes.identifier;
import static dev.skep.syntax.Nodes.unexpected;

import dev.skep.command.CommandContext;
import dev.skep.command.Result;
import dev.skep.command.UtilityCommand;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.function.Functions;
import dev.skep.syntax.ColumnDefinitionBuilder;
import dev.skep.syntax.HiveQlParser.CreateMacroContext;
import dev.skep.syntax.HiveQlParser.DropMacroContext;
import dev.skep.syntax.HiveQlParser.MacroCommandContext;
import dev.skep.syntax.QueryBuilder;
import dev.skep.syntax.tree.ColumnDefinition;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import java.util.List;

/** CREATE and DROP of macros, which last for the session. */
public final class MacroCommands {
    private MacroCommands() {}

    public static UtilityCommand read(MacroCommandContext command, QueryBuilder queries) {
        return switch (command) {
            case CreateMacroContext node ->
                new CreateMacro(
                        identifier(node.identifier()),
                        node.columns() == null
                                ? List.of()
                                : each(node.columns().column(), ColumnDefinitionBuilder::plain),
                        queries.expressions().build(node.expression()));
            case DropMacroContext node -> new DropMacro(identifier(node.identifier()), node.ifExists() != null);
            default -> throw unexpected(command);
        };
    }

    public record CreateMacro(Identifier name, List<ColumnDefinition> parameters, Expression body)
            implements UtilityCommand {
        @Override
        public Result run(CommandContext context) {
            context.state().macros().put(name.name(), context.analyzer().macro(parameters, body));
            return Result.NONE;
        }

        @Override
        public Effect effect() {
            return Effect.SESSION;
        }
    }

    record DropMacro(Identifier name, boolean ifExists) implements UtilityCommand {
        @Override
        public Result run(CommandContext context) {
            return drop(name, ifExists, context);
        }

        @Override
        public Effect effect() {
            return Effect.SESSION;
        }
    }

    static Result drop(Identifier name, boolean ifExists, CommandContext context) {
        if (context.state().macros().remove(name.name()) != null) {
            return Result.NONE;
        }
        if (Functions.kindOf(name.name()) != null) {
            throw SkepException.invalid(name.position(), "'" + name.name() + "' is a built-in function");
        }
        if (!NameRules.ignoresMissing(ifExists, context)) {
            throw new SkepException(
                    ErrorCode.FUNCTION_NOT_FOUND,
                    name.position(),
                    "there is no function or macro '" + name.name() + "'");
        }
        return Result.NONE;
    }
}
