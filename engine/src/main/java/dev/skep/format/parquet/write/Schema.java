package dev.skep.format.parquet.write;

import dev.skep.format.parquet.meta.Fields.Converted;
import dev.skep.format.parquet.meta.Fields.Logical;
import dev.skep.format.parquet.meta.Fields.Repetition;
import dev.skep.format.parquet.meta.Fields.SchemaElement;
import dev.skep.format.parquet.meta.ThriftBuilder;
import dev.skep.format.parquet.meta.TimeUnit;
import dev.skep.type.ArrayType;
import dev.skep.type.Field;
import dev.skep.type.MapType;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table's columns as Parquet's schema. As in Hive, everything but the key of a map may be NULL. */
final class Schema {
    private final @Nullable TimeUnit timestampUnit;
    private final List<Field> columns;
    private final List<ThriftBuilder> elements = new ArrayList<>();
    private final List<Leaf> leaves = new ArrayList<>();

    /** A column that holds values, with its highest definition and repetition levels. */
    record Leaf(List<String> path, Storage storage, int definition, int repetition) {}

    Schema(List<Field> columns, @Nullable TimeUnit timestampUnit) {
        this.columns = columns;
        this.timestampUnit = timestampUnit;
        elements.add(new ThriftBuilder()
                .text(SchemaElement.NAME, "hive_schema")
                .i32(SchemaElement.CHILDREN, columns.size()));
        columns.forEach(column -> add(List.of(column.name()), column.type(), Repetition.OPTIONAL, 1, 0));
    }

    private void add(List<String> path, Type type, int kind, int definition, int repetition) {
        switch (type) {
            case StructType(var fields) -> {
                addGroup(path.getLast(), kind, fields.size());
                for (Field field : fields) {
                    add(below(path, field.name()), field.type(), Repetition.OPTIONAL, definition + 1, repetition);
                }
            }
            case ArrayType(var element) -> {
                annotate(addGroup(path.getLast(), kind, 1), Converted.LIST, Logical.LIST);
                addGroup("list", Repetition.REPEATED, 1);
                add(below(path, "list", "element"), element, Repetition.OPTIONAL, definition + 2, repetition + 1);
            }
            case MapType(var key, var value) -> {
                annotate(addGroup(path.getLast(), kind, 1), Converted.MAP, Logical.MAP);
                addGroup("key_value", Repetition.REPEATED, 2);
                add(below(path, "key_value", "key"), key, Repetition.REQUIRED, definition + 1, repetition + 1);
                add(below(path, "key_value", "value"), value, Repetition.OPTIONAL, definition + 2, repetition + 1);
            }
            default -> {
                Storage storage = new Storage(type, timestampUnit);
                elements.add(storage.element(path.getLast(), kind));
                leaves.add(new Leaf(path, storage, definition, repetition));
            }
        }
    }

    private ThriftBuilder addGroup(String name, int kind, int children) {
        elements.add(new ThriftBuilder()
                .i32(SchemaElement.REPETITION, kind)
                .text(SchemaElement.NAME, name)
                .i32(SchemaElement.CHILDREN, children));
        return elements.getLast();
    }

    static void annotate(ThriftBuilder element, int converted, int logical) {
        element.i32(SchemaElement.CONVERTED, converted).struct(SchemaElement.LOGICAL, ThriftBuilder.choice(logical));
    }

    private static List<String> below(List<String> path, String... names) {
        return Stream.concat(path.stream(), Stream.of(names)).toList();
    }

    List<Field> columns() {
        return columns;
    }

    List<ThriftBuilder> elements() {
        return elements;
    }

    List<Leaf> leaves() {
        return leaves;
    }
}
