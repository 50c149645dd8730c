package dev.skep.command.ddl;

import dev.skep.error.ErrorCode;
import dev.skep.error.Position;
import dev.skep.error.SkepException;
import dev.skep.error.Spelling;
import dev.skep.syntax.tree.ColumnDefinition;
import dev.skep.syntax.tree.Identifier;
import dev.skep.type.Field;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Lists of columns in definitions. */
public final class ColumnLists {
    private static final List<String> VIRTUAL =
            List.of("input__file__name", "block__offset__inside__file", "row__id", "raw__data__size");

    private ColumnLists() {}

    static List<Field> fields(List<ColumnDefinition> definitions) {
        List<Field> fields = new ArrayList<>();
        for (ColumnDefinition definition : definitions) {
            String name = definition.name().name();
            if (name.contains(".") || name.contains(":")) {
                throw SkepException.invalid(definition.name().position(), "a column's name cannot contain '.' or ':'");
            }
            fields.add(new Field(name, definition.type()));
        }
        return fields;
    }

    /** The given comments, with those of the definitions in place of any that their columns had. */
    static Map<String, String> comments(Map<String, String> earlier, List<ColumnDefinition> definitions) {
        Map<String, String> comments = new TreeMap<>(earlier);
        for (ColumnDefinition definition : definitions) {
            comments.compute(definition.name().name(), (_, _) -> definition.comment());
        }
        return comments;
    }

    /** The position of a column, or -1. */
    public static int indexOf(List<Field> columns, String name) {
        for (int i = 0; i < columns.size(); i++) {
            if (columns.get(i).name().equals(name)) {
                return i;
            }
        }
        return -1;
    }

    /** A column that is known to be there. */
    public static Field named(List<Field> columns, String name) {
        return columns.get(indexOf(columns, name));
    }

    /** The position of a column that must be there; {@code place} completes "column 'x' is not ...". */
    public static int require(List<Field> columns, Identifier column, String place) {
        int index = indexOf(columns, column.name());
        if (index < 0) {
            throw new SkepException(
                    ErrorCode.COLUMN_NOT_FOUND,
                    column.position(),
                    "column '" + column.name() + "' is not " + place
                            + Spelling.didYouMean(column.name(), Field.names(columns)));
        }
        return index;
    }

    /** The names of columns that must be there, each at most once. */
    static List<String> requireAll(List<Field> columns, List<Identifier> named, String place) {
        List<String> names = new ArrayList<>();
        for (Identifier column : named) {
            require(columns, column, place);
            if (names.contains(column.name())) {
                throw SkepException.invalid(column.position(), "column '" + column.name() + "' is named twice");
            }
            names.add(column.name());
        }
        return names;
    }

    static List<String> renamed(List<String> names, String from, String to) {
        return names.stream().map(name -> name.equals(from) ? to : name).toList();
    }

    /** Refuses what no table can have as its columns. */
    static void check(List<Field> columns, List<Field> partitionColumns, @Nullable Position position) {
        if (columns.isEmpty()) {
            throw SkepException.invalid(position, "a table needs at least one column that is not a partition column");
        }
        Set<String> names = new HashSet<>();
        for (Field column : columns) {
            checkStructs(column.type(), position);
            if (!names.add(column.name())) {
                throw SkepException.invalid(position, "two columns are named '" + column.name() + "'");
            }
        }
        for (Field column : partitionColumns) {
            if (!names.add(column.name())) {
                throw SkepException.invalid(
                        position,
                        "column '" + column.name()
                                + "' is declared twice. A partition column belongs in PARTITIONED BY alone");
            }
            if (column.type().isNested()) {
                throw SkepException.invalid(
                        position, "partition column '" + column.name() + "' cannot be of type " + column.type());
            }
        }
        for (String name : VIRTUAL) {
            if (names.contains(name)) {
                throw SkepException.invalid(position, "'" + name + "' is the name of a virtual column");
            }
        }
    }

    private static void checkStructs(Type type, @Nullable Position position) {
        if (type instanceof StructType(List<Field> fields)) {
            Set<String> names = new HashSet<>();
            for (Field field : fields) {
                if (!names.add(field.name().toLowerCase(Locale.ROOT))) {
                    throw SkepException.invalid(position, "two fields of a struct are named '" + field.name() + "'");
                }
            }
        }
        type.members().forEach(member -> checkStructs(member, position));
    }
}
