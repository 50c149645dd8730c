package dev.skep.command.ddl;

import dev.skep.catalog.CatalogEditor;
import dev.skep.catalog.Database;
import dev.skep.catalog.FolderNames;
import dev.skep.catalog.Owner;
import dev.skep.catalog.Table;
import dev.skep.command.CommandContext;
import dev.skep.command.Result;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.storage.Locations;
import dev.skep.syntax.tree.Alteration;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.Identifier;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** CREATE, ALTER, DROP and USE of a database. */
public final class DatabaseCommands {
    private DatabaseCommands() {}

    public static Result use(Identifier name, CommandContext context) {
        context.state().database(context.database(name).name());
        return Result.NONE;
    }

    static void create(Definition.CreateDatabase statement, CatalogEditor editor, CommandContext context) {
        String name = statement.name().name();
        NameRules.checkName(name, statement.name().position(), context);
        if (context.catalog().findDatabase(name).isPresent()) {
            if (statement.ifNotExists()) {
                return;
            }
            throw new SkepException(
                    ErrorCode.ALREADY_EXISTS, statement.name().position(), "database '" + name + "' already exists");
        }
        Path location = statement.location() == null
                ? context.catalog().home().resolve(FolderNames.of(name) + ".db")
                : Locations.resolve(statement.location(), context.settings());
        Path managed = statement.managedLocation() == null
                ? null
                : Locations.resolve(statement.managedLocation(), context.settings());
        checkApart(location, managed, statement.name());
        editor.put(new Database(
                name, statement.comment(), location, managed, Owner.currentUser(), statement.properties()));
    }

    static void alter(Definition.AlterDatabase statement, CatalogEditor editor, CommandContext context) {
        Database before = context.database(statement.name());
        Path location = before.location();
        Path managed = before.managedLocation();
        Owner owner = before.owner();
        Map<String, String> properties = new TreeMap<>(before.properties());
        switch (statement.change()) {
            case Alteration.SetProperties set -> properties.putAll(set.properties());
            case Alteration.SetOwner set ->
                owner = new Owner(set.owner(), set.kind().toUpperCase(Locale.ROOT));
            case Alteration.SetLocation set -> location = Locations.resolve(set.location(), context.settings());
            case Alteration.SetManagedLocation set -> managed = Locations.resolve(set.location(), context.settings());
            default ->
                throw SkepException.invalid(statement.name().position(), "a database cannot be altered in this way");
        }
        checkApart(location, managed, statement.name());
        editor.put(new Database(before.name(), before.comment(), location, managed, owner, properties));
    }

    private static void checkApart(Path location, @Nullable Path managed, Identifier database) {
        if (location.equals(managed)) {
            throw SkepException.invalid(database.position(), "LOCATION and MANAGEDLOCATION must be different folders");
        }
    }

    static void drop(Definition.DropDatabase statement, CatalogEditor editor, CommandContext context) {
        Identifier name = statement.name();
        if (statement.ifExists() && context.catalog().findDatabase(name.name()).isEmpty()) {
            return;
        }
        Database database = context.database(name);
        if (database.name().equals(Database.DEFAULT)) {
            throw SkepException.invalid(name.position(), "the default database cannot be dropped");
        }
        List<String> tables = context.catalog().tableNames(database.name());
        for (String table : tables) {
            for (boolean temporary : new boolean[] {true, false}) {
                Table found = context.catalog()
                        .findTable(database.name(), table, temporary)
                        .orElse(null);
                if (found != null && !temporary && !statement.cascade()) {
                    throw SkepException.invalid(
                            name.position(),
                            "database '" + database.name() + "' still holds '" + table
                                    + "'. Add CASCADE to drop its tables too");
                }
                if (found != null) {
                    TableCommands.drop(found, false, editor, context);
                }
            }
        }
        FunctionCommands.dropAll(database, statement, editor, context);
        editor.drop(database);
    }
}
