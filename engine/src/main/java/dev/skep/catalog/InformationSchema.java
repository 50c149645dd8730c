package dev.skep.catalog;

import dev.skep.config.Settings;
import dev.skep.error.SkepException;
import dev.skep.format.FileSchema;
import dev.skep.format.Formats;
import dev.skep.format.RowWriter;
import dev.skep.format.StorageFormat;
import dev.skep.function.FunctionContext;
import dev.skep.storage.Locations;
import dev.skep.type.CharType;
import dev.skep.type.Coercions;
import dev.skep.type.DecimalType;
import dev.skep.type.Field;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.type.VarcharType;
import dev.skep.vector.Boxing;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The read-only database that describes the others. Its views have the columns of Hive's. */
public final class InformationSchema {
    public static final String NAME = "information_schema";

    private static final String CATALOG = "default";
    private static final String TABLE_KEY = "table_catalog table_schema table_name";

    /** A name that ends with {@code #} is that of an INT column. */
    private static final Map<String, String> COLUMNS = new TreeMap<>(
            Map.of(
                    "schemata",
                    "catalog_name schema_name schema_owner default_character_set_catalog default_character_set_schema default_character_set_name sql_path",
                    "tables",
                    TABLE_KEY
                            + " table_type self_referencing_column_name reference_generation user_defined_type_catalog"
                            + " user_defined_type_schema user_defined_type_name is_insertable_into is_typed commit_action",
                    "views",
                    TABLE_KEY + " view_definition check_option is_updatable is_insertable_into",
                    "columns",
                    TABLE_KEY
                            + " column_name ordinal_position# column_default is_nullable data_type character_maximum_length#"
                            + " character_octet_length# numeric_precision# numeric_precision_radix# numeric_scale# datetime_precision#"));

    private InformationSchema() {}

    static List<String> tableNames() {
        return List.copyOf(COLUMNS.keySet());
    }

    /** A view without a query: {@link #fill} gives its rows. */
    static Optional<Table> definition(String name) {
        return Optional.ofNullable(COLUMNS.get(name)).map(names -> {
            List<Field> columns = Stream.of(names.split(" "))
                    .map(column ->
                            new Field(column.replace("#", ""), column.endsWith("#") ? Primitive.INT : Primitive.STRING))
                    .toList();
            StorageFormat text = Formats.storedAs("TEXTFILE", Settings.DEFAULTS);
            Map<String, String> escaped = Map.of("escape.delim", "\\", "serialization.escape.crlf", "true");
            StorageFormat format = new StorageFormat(text.serde(), text.inputFormat(), text.outputFormat(), escaped);
            return Table.unlisted(name, "", new FileSchema(format, columns), List.of())
                    .withName(NAME, name)
                    .withKind(Table.Kind.VIRTUAL_VIEW);
        });
    }

    /** A table, for one statement, with the rows that one of the views has now. */
    public static Table fill(Table view, Catalog catalog, FunctionContext context) {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        try (Snapshot _ = catalog.snapshot()) {
            for (String database : catalog.databaseNames()) {
                addRows(view.name(), catalog.database(database), catalog, rows);
            }
        }
        Path file = catalog.newTemporaryFolder();
        try (OutputStream out = Files.newOutputStream(file)) {
            RowWriter writer = Formats.of(view.schema().format())
                    .encode(view.schema(), Settings.DEFAULTS, context.zone())
                    .open(out);
            if (!rows.isEmpty()) {
                writer.write(
                        Boxing.batch(view.columns().stream().map(Field::type).toList(), rows));
            }
            writer.finish();
        } catch (IOException e) {
            throw SkepException.io("write " + file, e);
        }
        Table table = Table.unlisted(view.qualifiedName(), file.toString(), view.schema(), List.of());
        catalog.attach(table, List.of());
        return table;
    }

    private static void addRows(String view, Database database, Catalog catalog, List<List<@Nullable Object>> rows) {
        if (view.equals("schemata")) {
            rows.add(row(
                    CATALOG,
                    database.name(),
                    database.owner().name(),
                    null,
                    null,
                    null,
                    Locations.uri(database.location())));
            return;
        }
        for (Table table : catalog.tables(database.name())) {
            String insertable = table.view() == null ? "YES" : "NO";
            if (view.equals("tables")) {
                rows.add(row(
                        CATALOG,
                        table.database(),
                        table.name(),
                        table.view() == null ? "BASE_TABLE" : "VIEW",
                        null,
                        null,
                        null,
                        null,
                        null,
                        insertable,
                        "NO",
                        null));
            } else if (view.equals("views") && table.view() != null) {
                rows.add(row(
                        CATALOG, table.database(), table.name(), table.view().original(), null, "NO", "NO"));
            } else if (view.equals("columns")) {
                List<Field> columns = table.allColumns();
                for (int i = 0; i < columns.size(); i++) {
                    rows.add(column(table, columns.get(i), i));
                }
            }
        }
    }

    private static List<@Nullable Object> column(Table table, Field column, long position) {
        String fallback = null;
        boolean nullable = true;
        for (TableConstraint constraint : table.constraints()) {
            if (constraint.columns().contains(column.name())) {
                fallback = constraint.kind() == TableConstraint.Kind.DEFAULT ? constraint.expression() : fallback;
                nullable &= constraint.kind() != TableConstraint.Kind.NOT_NULL;
            }
        }
        Type type = column.type();
        Long length = switch (type) {
            case CharType(int characters) -> (long) characters;
            case VarcharType(int characters) -> (long) characters;
            default -> null;
        };
        DecimalType exact = type.isIntegral() || type instanceof DecimalType ? Coercions.asDecimal(type) : null;
        return row(
                CATALOG,
                table.database(),
                table.name(),
                column.name(),
                position,
                fallback,
                nullable ? "YES" : "NO",
                type.toString(),
                length,
                null,
                exact == null ? null : (long) exact.precision(),
                exact == null ? null : 10L,
                exact == null ? null : (long) exact.scale(),
                type == Primitive.TIMESTAMP || type == Primitive.TIMESTAMP_LOCAL ? 9L : null);
    }

    private static List<@Nullable Object> row(@Nullable Object... cells) {
        return Arrays.asList(cells);
    }
}
