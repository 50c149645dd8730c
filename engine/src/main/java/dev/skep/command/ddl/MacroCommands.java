package dev.skep.command.ddl;

import dev.skep.command.CommandContext;
import dev.skep.command.Result;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.function.Functions;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.Identifier;

/** CREATE and DROP of macros, which last for the session. */
final class MacroCommands {
    private MacroCommands() {}

    static Result create(Definition.CreateMacro statement, CommandContext context) {

        context.state().macros().put(statement.name().name(), context.analyzer().macro(statement));
        return Result.NONE;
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
