package dev.skep.command.ddl;

import dev.skep.catalog.Bucketing;
import dev.skep.catalog.Database;
import dev.skep.catalog.Owner;
import dev.skep.catalog.Skew;
import dev.skep.catalog.Storage;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableProperties;
import dev.skep.command.CommandContext;
import dev.skep.config.Settings;
import dev.skep.config.TableSettings;
import dev.skep.error.ErrorCode;
import dev.skep.error.Position;
import dev.skep.error.SkepException;
import dev.skep.format.FileSchema;
import dev.skep.format.Formats;
import dev.skep.format.StorageFormat;
import dev.skep.storage.Locations;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.TableName;
import dev.skep.syntax.tree.TableOptions;
import dev.skep.type.Field;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Builds the {@link Table} that a CREATE TABLE describes, without creating it. */
public final class TableDefinition {
    private final CreateTable statement;
    private final TableOptions options;
    private final CommandContext context;
    private final Position position;

    private TableDefinition(CreateTable statement, CommandContext context) {
        this.statement = statement;
        this.options = statement.options();
        this.context = context;
        this.position = statement.name().position();
    }

    /** The table of a statement with AS SELECT, whose query has the given columns, or of any other, given none. */
    public static Table of(CreateTable statement, List<Field> queryColumns, CommandContext context) {
        TableDefinition definition = new TableDefinition(statement, context);
        try {
            return switch (statement.source()) {
                case null -> definition.declared();
                case CreateTable.TableSource.AsSelect _ -> definition.selected(queryColumns);
                case CreateTable.TableSource.LikeTable(TableName model) -> definition.like(context.table(model));
                case CreateTable.TableSource.LikeFile file -> definition.likeFile(file);
            };
        } catch (SkepException e) {
            throw e.at(definition.position);
        }
    }

    /** Whether the statement has nothing to do. Fails if the name is taken and it has no IF NOT EXISTS. */
    public static boolean exists(CreateTable statement, CommandContext context) {
        TableName name = statement.name();
        boolean exists = context.catalog()
                .findTable(name.databaseOr(context.database()), name.name(), statement.temporary())
                .isPresent();
        if (exists && !statement.ifNotExists()) {
            throw new SkepException(ErrorCode.ALREADY_EXISTS, name.position(), "table '" + name + "' already exists");
        }
        return exists;
    }

    private Table declared() {
        if (!statement.partitionNames().isEmpty()) {
            throw SkepException.invalid(
                    statement.partitionNames().getFirst().position(), "a partition column needs a type");
        }
        return build(
                ColumnLists.fields(statement.columns()),
                ColumnLists.fields(statement.partitionColumns()),
                format(),
                Map.of());
    }

    private Table selected(List<Field> queryColumns) {
        if (!statement.columns().isEmpty() || !statement.partitionColumns().isEmpty()) {
            throw SkepException.invalid(
                    position, "CREATE TABLE AS SELECT takes its columns and their types from the query");
        }
        List<Field> columns = new ArrayList<>();
        for (Field column : queryColumns) {
            if (column.type().hasVoid()) {
                throw SkepException.invalid(
                        position, "column '" + column.name() + "' has no type. Use CAST(NULL AS type)");
            }
            columns.add(new Field(column.name().toLowerCase(Locale.ROOT), column.type()));
        }
        List<Field> partitionColumns = new ArrayList<>();
        for (Identifier name : statement.partitionNames()) {
            partitionColumns.add(columns.remove(ColumnLists.require(columns, name, "among the query's columns")));
        }
        return build(columns, partitionColumns, format(), Map.of());
    }

    private Table likeFile(CreateTable.TableSource.LikeFile file) {
        FileSchema found =
                new FoundFiles(file.path(), context).schema(file.format().name(), options.properties());
        StorageFormat format = options.storedAs() == null && options.rowFormat() == null ? found.format() : format();
        return build(found.columns(), ColumnLists.fields(statement.partitionColumns()), format, Map.of());
    }

    private Table like(Table model) {
        if (model.isView()) {
            Table table = build(model.columns(), model.partitionColumns(), format(), Map.of());
            return table.withStorage(
                    table.storage().withColumns(table.columns(), model.storage().comments()));
        }
        Storage storage = model.storage();
        StorageFormat format = storage.format();
        if (options.storedAs() != null || options.rowFormat() != null) {
            StorageFormat given = format();
            StorageFormat files = options.storedAs() == null ? format : given;
            Map<String, String> merged = new TreeMap<>(format.properties());
            merged.putAll(options.rowFormat() == null ? Map.of() : given.properties());
            format = new StorageFormat(given.serde(), files.inputFormat(), files.outputFormat(), merged);
        }
        Map<String, String> inherited = new TreeMap<>();
        List<String> listed =
                List.of(context.settings().get(TableSettings.LIKE_PROPERTIES).split("\\s*,\\s*"));
        model.properties().forEach((key, value) -> {
            if (describesFormat(key) || listed.contains(key)) {
                inherited.put(key, value);
            }
        });
        Table table = build(model.columns(), model.partitionColumns(), format, inherited);
        return table.withStorage(
                new Storage(table.columns(), storage.comments(), format, storage.bucketing(), storage.skew()));
    }

    /** As in Hive, LIKE copies the properties that the SerDe reads, and no others. */
    private static boolean describesFormat(String key) {
        return key.startsWith("avro.")
                || key.startsWith("orc.")
                || key.startsWith("parquet.")
                || key.startsWith("serialization.")
                || key.endsWith(".delim")
                || key.equals("timestamp.formats")
                || key.equals(Table.BUCKETING_VERSION);
    }

    private StorageFormat format() {
        Settings settings = context.settings();
        String managed = settings.get(TableSettings.DEFAULT_MANAGED_FORMAT);
        String fallback = statement.external() || managed.equalsIgnoreCase("none")
                ? settings.get(TableSettings.DEFAULT_FORMAT)
                : managed;
        return StorageClauses.format(options.rowFormat(), options.storedAs(), fallback, settings);
    }

    private Table build(
            List<Field> declared, List<Field> partitionColumns, StorageFormat format, Map<String, String> inherited) {
        String name = statement.name().name();
        NameRules.checkName(name, position, context);
        Database database = context.catalog().database(statement.name().databaseOr(context.database()));
        Map<String, String> properties = properties(inherited);
        boolean external = Boolean.parseBoolean(properties.get(TableProperties.EXTERNAL));
        Map<String, String> comments =
                ColumnLists.comments(ColumnLists.comments(Map.of(), statement.columns()), statement.partitionColumns());
        Table table = new Table(
                Table.newId(statement.temporary()),
                database.name(),
                name,
                external ? Table.Kind.EXTERNAL_TABLE : Table.Kind.MANAGED_TABLE,
                folder(database, external).toString(),
                new Storage(declared, comments, format, Bucketing.NONE, Skew.NONE),
                partitionColumns,
                properties,
                List.of(),
                null,
                Owner.currentUser(),
                context.functions().now().getEpochSecond());
        List<Field> columns = Formats.columns(table.schema().format(), declared);
        ColumnLists.check(columns, partitionColumns, position);
        table = table.withStorage(new Storage(
                columns,
                Formats.comments(table.schema().format(), comments),
                format,
                StorageClauses.bucketing(options.buckets(), columns),
                StorageClauses.skew(options.skew(), columns)));
        PropertyRules.check(table);
        if (context.settings().get(TableSettings.STRICT_MANAGED_TABLES)
                && !context.settings().get(TableSettings.CREATE_TRANSACTIONAL)
                && !context.settings().get(TableSettings.CREATE_INSERT_ONLY)
                && !external
                && !statement.temporary()
                && !table.flag(PropertyRules.TRANSACTIONAL)) {
            throw SkepException.invalid(
                    position,
                    TableSettings.STRICT_MANAGED_TABLES.key() + " wants a table to be EXTERNAL or TRANSACTIONAL");
        }
        return Constraints.add(table, statement.constraints(), context);
    }

    private Map<String, String> properties(Map<String, String> inherited) {
        Map<String, String> properties = new TreeMap<>();
        properties.put(Table.BUCKETING_VERSION, "2");
        if (!statement.temporary()) {
            properties.put(
                    TableProperties.LAST_DDL_TIME,
                    Long.toString(context.functions().now().getEpochSecond()));
        }
        for (String assignment :
                context.settings().get(TableSettings.DEFAULT_PROPERTIES).split(",", -1)) {
            String[] sides = assignment.split("=", 2);
            if (sides.length == 2) {
                properties.put(sides[0].strip(), sides[1].strip());
            }
        }
        properties.putAll(inherited);
        properties.putAll(options.properties());
        if (options.comment() != null) {
            properties.put(Table.COMMENT, options.comment());
        }
        if (statement.external()) {
            properties.put(TableProperties.EXTERNAL, "TRUE");
        }
        if (statement.transactional()) {
            properties.put(PropertyRules.TRANSACTIONAL, "true");
        }
        return PropertyRules.completed(properties);
    }

    private Path folder(Database database, boolean external) {
        if (options.location() != null) {
            return Locations.resolve(options.location(), context.settings());
        }
        return statement.temporary()
                ? context.catalog().newTemporaryFolder()
                : database.folderOf(statement.name().name(), external);
    }
}
