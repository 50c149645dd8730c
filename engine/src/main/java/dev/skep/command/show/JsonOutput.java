package dev.skep.command.show;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.skep.catalog.Database;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Storage;
import dev.skep.catalog.Table;
import dev.skep.command.CommandContext;
import dev.skep.command.Json;
import dev.skep.command.Result;
import dev.skep.storage.Locations;
import dev.skep.type.Field;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The answers of SHOW and DESCRIBE under {@code hive.ddl.output.format=json}. */
final class JsonOutput {
    private JsonOutput() {}

    static Result result(Map<String, ?> document) {
        return Result.lines("json", List.of(Json.write(generator -> write(document, generator))));
    }

    static Map<String, ?> tables(List<Table> tables, boolean extended) {
        return Map.of(
                "tables",
                tables.stream()
                        .map(table -> extended
                                ? object(
                                        "Table Name",
                                        table.name(),
                                        "Table Type",
                                        table.kind().name())
                                : table.name())
                        .toList());
    }

    static Map<String, ?> partitions(Table table, List<Partition> partitions) {
        List<Object> entries = new ArrayList<>();
        for (Partition partition : partitions) {
            List<String> clauses = new ArrayList<>();
            List<Object> values = new ArrayList<>();
            for (Field column : table.partitionColumns()) {
                String value = partition.values().get(values.size());
                clauses.add(column.name() + "='" + value + "'");
                values.add(object("columnName", column.name(), "columnValue", value));
            }
            entries.add(object("name", String.join(",", clauses), "values", values));
        }
        return Map.of("partitions", entries);
    }

    static Map<String, ?> database(Database database, boolean extended) {
        return object(
                "database", database.name(),
                "comment", database.comment(),
                "location", Locations.uri(database.location()),
                "managedLocation", Locations.uri(requireNonNullElse(database.managedLocation(), database.location())),
                "owner", database.owner().name(),
                "ownerType", database.owner().kind(),
                "connector_name", "",
                "remote_dbname", "",
                "params", extended && !database.properties().isEmpty() ? new TreeMap<>(database.properties()) : null);
    }

    static Map<String, ?> columns(DescribeTable show, CommandContext context) {
        Table table = context.table(show.table());
        Partition partition = TableDescription.partition(table, show.partition(), context);
        Storage storage = partition == null ? table.storage() : partition.storage();
        List<Field> columns = new ArrayList<>(storage.columns());
        columns.addAll(table.partitionColumns());
        return Map.of(
                "columns",
                columns.stream()
                        .map(column -> object(
                                "name", column.name(),
                                "type", column.type().toString(),
                                "comment", storage.comments().get(column.name())))
                        .toList());
    }

    /** Names and values in turn. A member without a value is left out. */
    private static Map<String, Object> object(@Nullable Object... members) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < members.length; i += 2) {
            Object value = members[i + 1];
            if (value != null) {
                object.put(String.valueOf(members[i]), value);
            }
        }
        return object;
    }

    private static void write(Object value, JsonGenerator generator) throws IOException {
        switch (value) {
            case Map<?, ?> members -> {
                generator.writeStartObject();
                for (Map.Entry<?, ?> member : members.entrySet()) {
                    generator.writeFieldName(member.getKey().toString());
                    write(member.getValue(), generator);
                }
                generator.writeEndObject();
            }
            case List<?> elements -> {
                generator.writeStartArray();
                for (Object element : elements) {
                    write(element, generator);
                }
                generator.writeEndArray();
            }
            default -> generator.writeString(value.toString());
        }
    }
}
