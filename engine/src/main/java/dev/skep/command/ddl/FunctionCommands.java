package dev.skep.command.ddl;

import static dev.skep.syntax.Nodes.each;
import static dev.skep.syntax.Nodes.error;
import static dev.skep.syntax.Nodes.position;
import static dev.skep.syntax.Nodes.string;
import static dev.skep.syntax.Nodes.tableName;
import static dev.skep.syntax.Nodes.unexpected;

import dev.skep.catalog.CatalogEditor;
import dev.skep.catalog.Database;
import dev.skep.catalog.StoredFunction;
import dev.skep.command.CommandContext;
import dev.skep.command.Result;
import dev.skep.command.UserFunctions;
import dev.skep.command.UtilityCommand;
import dev.skep.error.SkepException;
import dev.skep.syntax.HiveQlParser.CreateFunctionContext;
import dev.skep.syntax.HiveQlParser.DropFunctionContext;
import dev.skep.syntax.HiveQlParser.FunctionCommandContext;
import dev.skep.syntax.HiveQlParser.FunctionResourceContext;
import dev.skep.syntax.HiveQlParser.ReloadFunctionsContext;
import dev.skep.syntax.HiveQlParser.TableNameContext;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** CREATE and DROP of functions from jars. */
public final class FunctionCommands {
    private FunctionCommands() {}

    public static UtilityCommand read(FunctionCommandContext command) {
        return switch (command) {
            case CreateFunctionContext node ->
                new CreateFunction(
                        functionName(node.tableName()),
                        node.TEMPORARY() != null,
                        string(node.className),
                        each(node.functionResource(), FunctionCommands::using));
            case DropFunctionContext node ->
                new DropFunction(functionName(node.tableName()), node.TEMPORARY() != null, node.ifExists() != null);
            case ReloadFunctionsContext _ -> new ReloadFunctions();
            default -> throw unexpected(command);
        };
    }

    private static Using using(FunctionResourceContext node) {
        for (Statement.Resource.Kind kind : Statement.Resource.Kind.values()) {
            if (kind.name().equalsIgnoreCase(node.identifier().getText())) {
                return new Using(kind, string(node.STRING().getSymbol()));
            }
        }
        throw error(node.start, "USING takes JAR, FILE or ARCHIVE");
    }

    private static Identifier functionName(TableNameContext node) {
        return new Identifier(tableName(node).toString(), false, position(node));
    }

    /** A jar, a file or an archive that a function needs. */
    record Using(Statement.Resource.Kind kind, String path) {}

    /** CREATE FUNCTION ... AS 'class'; the name includes its database if one was written. */
    record CreateFunction(Identifier name, boolean temporary, String className, List<Using> resources)
            implements UtilityCommand {
        @Override
        public Result run(CommandContext context) {
            int dot = name.name().indexOf('.');
            if (temporary && dot >= 0) {
                throw SkepException.invalid(name.position(), "a temporary function belongs to no database");
            }
            String database = temporary
                    ? ""
                    : context.database(new Identifier(
                                    dot < 0 ? context.database() : name.name().substring(0, dot),
                                    false,
                                    name.position()))
                            .name();
            StoredFunction function =
                    new StoredFunction(database, name.name().substring(dot + 1), className, jars(context));
            UserFunctions session = context.state().userFunctions();
            try {
                var _ = session.withJars(function, context.settings()).kind();
                if (temporary) {
                    context.state().macros().remove(function.name());
                    session.temporary().put(function.name(), function);
                } else {
                    context.edit(editor -> editor.create(function));
                }
            } catch (SkepException e) {
                throw e.at(name.position());
            }
            session.jars().addAll(function.jars());
            return Result.NONE;
        }

        @Override
        public Effect effect() {
            return Effect.CODE;
        }

        private List<String> jars(CommandContext context) {
            List<String> jars = new ArrayList<>();
            for (Using resource : resources) {
                if (resource.kind() != Statement.Resource.Kind.JAR) {
                    throw SkepException.notSupported("USING " + resource.kind());
                }
                jars.add(UserFunctions.locationOf(resource.path(), context.settings()));
            }
            return List.copyOf(jars);
        }
    }

    record DropFunction(Identifier name, boolean temporary, boolean ifExists) implements UtilityCommand {
        @Override
        public Result run(CommandContext context) {
            if (temporary) {
                return context.state().userFunctions().temporary().remove(name.name()) != null
                        ? Result.NONE
                        : MacroCommands.drop(name, ifExists, context);
            }
            Optional<StoredFunction> function = UserFunctions.permanent(name.name(), context);
            if (function.isPresent()) {
                return context.edit(editor -> editor.drop(function.get()));
            }
            if (!ifExists && context.state().userFunctions().temporary().containsKey(name.name())) {
                throw SkepException.invalid(
                        name.position(), "'" + name.name() + "' is temporary. Use DROP TEMPORARY FUNCTION");
            }
            return MacroCommands.drop(name, ifExists, context);
        }

        @Override
        public Effect effect() {
            return Effect.CODE;
        }
    }

    /** Every statement looks its functions and their jars up afresh. */
    record ReloadFunctions() implements UtilityCommand {
        @Override
        public Result run(CommandContext context) {
            return Result.NONE;
        }

        @Override
        public Effect effect() {
            return Effect.CODE;
        }
    }

    static void dropAll(
            Database database, Identifier written, boolean cascade, CatalogEditor editor, CommandContext context) {
        for (String name : context.catalog().functionNames(database.name())) {
            if (!cascade) {
                throw SkepException.invalid(
                        written.position(),
                        "database '" + database.name() + "' still holds the function '" + name
                                + "'. Add CASCADE to drop it too");
            }
            context.catalog().findFunction(database.name(), name).ifPresent(editor::drop);
        }
    }
}
