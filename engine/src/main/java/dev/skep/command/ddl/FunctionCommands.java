package dev.skep.command.ddl;

import dev.skep.catalog.CatalogEditor;
import dev.skep.catalog.Database;
import dev.skep.catalog.StoredFunction;
import dev.skep.command.CommandContext;
import dev.skep.command.Result;
import dev.skep.command.UserFunctions;
import dev.skep.error.SkepException;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** CREATE and DROP of functions from jars. */
final class FunctionCommands {
    private FunctionCommands() {}

    static Result create(Definition.CreateFunction statement, CommandContext context) {
        Identifier name = statement.name();
        int dot = name.name().indexOf('.');
        if (statement.temporary() && dot >= 0) {
            throw SkepException.invalid(name.position(), "a temporary function belongs to no database");
        }
        String database = statement.temporary()
                ? ""
                : context.database(new Identifier(
                                dot < 0 ? context.database() : name.name().substring(0, dot), false, name.position()))
                        .name();
        StoredFunction function = new StoredFunction(
                database, name.name().substring(dot + 1), statement.className(), jars(statement, context));
        UserFunctions session = context.state().userFunctions();
        try {
            var _ = session.withJars(function, context.settings()).kind();
            if (statement.temporary()) {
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

    private static List<String> jars(Definition.CreateFunction statement, CommandContext context) {
        List<String> jars = new ArrayList<>();
        for (Definition.CreateFunction.Using resource : statement.resources()) {
            if (resource.kind() != Statement.Resource.Kind.JAR) {
                throw SkepException.notSupported("USING " + resource.kind());
            }
            jars.add(UserFunctions.locationOf(resource.path(), context.settings()));
        }
        return List.copyOf(jars);
    }

    static Result drop(Definition.DropFunction statement, CommandContext context) {
        Identifier name = statement.name();
        if (statement.temporary()) {
            return context.state().userFunctions().temporary().remove(name.name()) != null
                    ? Result.NONE
                    : MacroCommands.drop(name, statement.ifExists(), context);
        }
        Optional<StoredFunction> function = UserFunctions.permanent(name.name(), context);
        if (function.isPresent()) {
            return context.edit(editor -> editor.drop(function.get()));
        }
        if (!statement.ifExists() && context.state().userFunctions().temporary().containsKey(name.name())) {
            throw SkepException.invalid(
                    name.position(), "'" + name.name() + "' is temporary. Use DROP TEMPORARY FUNCTION");
        }
        return MacroCommands.drop(name, statement.ifExists(), context);
    }

    static void dropAll(
            Database database, Definition.DropDatabase statement, CatalogEditor editor, CommandContext context) {
        for (String name : context.catalog().functionNames(database.name())) {
            if (!statement.cascade()) {
                throw SkepException.invalid(
                        statement.name().position(),
                        "database '" + database.name() + "' still holds the function '" + name
                                + "'. Add CASCADE to drop it too");
            }
            context.catalog().findFunction(database.name(), name).ifPresent(editor::drop);
        }
    }
}
