package dev.skep.command.ddl;

import static dev.skep.syntax.Nodes.comment;
import static dev.skep.syntax.Nodes.identifier;
import static dev.skep.syntax.Nodes.optionalString;
import static dev.skep.syntax.Nodes.properties;
import static dev.skep.syntax.Nodes.unexpected;

import dev.skep.catalog.CatalogEditor;
import dev.skep.catalog.Database;
import dev.skep.catalog.FolderNames;
import dev.skep.catalog.Owner;
import dev.skep.catalog.Table;
import dev.skep.command.CommandContext;
import dev.skep.command.Result;
import dev.skep.command.UtilityCommand;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.storage.Locations;
import dev.skep.syntax.AlterationBuilder;
import dev.skep.syntax.HiveQlParser.AlterDatabaseContext;
import dev.skep.syntax.HiveQlParser.CreateDatabaseContext;
import dev.skep.syntax.HiveQlParser.DatabaseCommandContext;
import dev.skep.syntax.HiveQlParser.DropDatabaseContext;
import dev.skep.syntax.HiveQlParser.UseContext;
import dev.skep.syntax.QueryBuilder;
import dev.skep.syntax.StorageBuilder;
import dev.skep.syntax.tree.Alteration;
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

    public static UtilityCommand read(DatabaseCommandContext command, QueryBuilder queries) {
        return switch (command) {
            case CreateDatabaseContext node ->
                new CreateDatabase(
                        identifier(node.identifier()),
                        node.ifNotExists() != null,
                        comment(node.comment()),
                        StorageBuilder.location(node.location()),
                        optionalString(node.managed),
                        properties(node.properties()));
            case AlterDatabaseContext node ->
                new AlterDatabase(
                        identifier(node.identifier()),
                        new AlterationBuilder(queries.expressions()).ofDatabase(node.alteration()));
            case DropDatabaseContext node ->
                new DropDatabase(identifier(node.identifier()), node.ifExists() != null, node.CASCADE() != null);
            case UseContext node -> new Use(identifier(node.identifier()));
            default -> throw unexpected(command);
        };
    }

    record CreateDatabase(
            Identifier name,
            boolean ifNotExists,
            @Nullable String comment,
            @Nullable String location,
            @Nullable String managedLocation,
            Map<String, String> properties)
            implements CatalogCommand {
        @Override
        public void apply(CatalogEditor editor, CommandContext context) {
            NameRules.checkName(name.name(), name.position(), context);
            if (context.catalog().findDatabase(name.name()).isPresent()) {
                if (ifNotExists) {
                    return;
                }
                throw new SkepException(
                        ErrorCode.ALREADY_EXISTS, name.position(), "database '" + name.name() + "' already exists");
            }
            Path folder = location == null
                    ? context.catalog().home().resolve(FolderNames.of(name.name()) + ".db")
                    : Locations.resolve(location, context.settings());
            Path managed = managedLocation == null ? null : Locations.resolve(managedLocation, context.settings());
            checkApart(folder, managed, name);
            editor.put(new Database(name.name(), comment, folder, managed, Owner.currentUser(), properties));
        }
    }

    /** ALTER DATABASE; the change is SetProperties, SetOwner, SetLocation or SetManagedLocation. */
    record AlterDatabase(Identifier name, Alteration change) implements CatalogCommand {
        @Override
        public void apply(CatalogEditor editor, CommandContext context) {
            Database before = context.database(name);
            Path location = before.location();
            Path managed = before.managedLocation();
            Owner owner = before.owner();
            Map<String, String> properties = new TreeMap<>(before.properties());
            switch (change) {
                case Alteration.SetProperties set -> properties.putAll(set.properties());
                case Alteration.SetOwner set ->
                    owner = new Owner(set.owner(), set.kind().toUpperCase(Locale.ROOT));
                case Alteration.SetLocation set -> location = Locations.resolve(set.location(), context.settings());
                case Alteration.SetManagedLocation set ->
                    managed = Locations.resolve(set.location(), context.settings());
                default -> throw SkepException.invalid(name.position(), "a database cannot be altered in this way");
            }
            checkApart(location, managed, name);
            editor.put(new Database(before.name(), before.comment(), location, managed, owner, properties));
        }
    }

    record DropDatabase(Identifier name, boolean ifExists, boolean cascade) implements CatalogCommand {
        @Override
        public void apply(CatalogEditor editor, CommandContext context) {
            if (ifExists && context.catalog().findDatabase(name.name()).isEmpty()) {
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
                    if (found != null && !temporary && !cascade) {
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
            FunctionCommands.dropAll(database, name, cascade, editor, context);
            editor.drop(database);
        }
    }

    record Use(Identifier database) implements UtilityCommand {
        @Override
        public Result run(CommandContext context) {
            context.state().database(context.database(database).name());
            return Result.NONE;
        }

        @Override
        public Effect effect() {
            return Effect.SESSION;
        }
    }

    private static void checkApart(Path location, @Nullable Path managed, Identifier database) {
        if (location.equals(managed)) {
            throw SkepException.invalid(database.position(), "LOCATION and MANAGEDLOCATION must be different folders");
        }
    }
}
