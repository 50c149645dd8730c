package dev.skep.command.ddl;

import dev.skep.catalog.Table;
import dev.skep.command.CommandContext;
import dev.skep.config.TableSettings;
import dev.skep.error.ErrorCode;
import dev.skep.error.Position;
import dev.skep.error.SkepException;
import dev.skep.error.Spelling;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.TableName;
import dev.skep.type.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The checks that many definitions share. */
final class Refusals {
    private Refusals() {}

    static SkepException invalid(@Nullable Position position, String message) {
        return new SkepException(ErrorCode.INVALID_STATEMENT, position, message);
    }

    static SkepException noColumn(Identifier column, List<Field> columns, String place) {
        List<String> names = columns.stream().map(Field::name).toList();
        return new SkepException(
                ErrorCode.COLUMN_NOT_FOUND,
                column.position(),
                "column '" + column.name() + "' is not " + place + Spelling.didYouMean(column.name(), names));
    }

    /** Hive's rule for the names of databases and tables. */
    static void checkName(String name, Position position, CommandContext context) {
        if (!context.settings().get(TableSettings.SPECIAL_CHARACTERS) && !name.matches("\\w+")) {
            throw invalid(position, "'" + name + "' is not a valid name: use letters, digits and underscores");
        }
        if (name.isEmpty() || name.chars().anyMatch(c -> c < ' ' || c > '~' || c == '.')) {
            throw invalid(
                    position, "'" + name + "' is not a valid name: use printable ASCII characters other than '.'");
        }
    }

    /** Whether to pass over something that a DROP does not find. */
    static boolean ignoresMissing(boolean ifExists, CommandContext context) {
        return ifExists || context.settings().get(TableSettings.DROP_IGNORES_MISSING);
    }

    static String kindOf(Table table) {
        return switch (table.kind()) {
            case MANAGED_TABLE, EXTERNAL_TABLE -> "table";
            case VIRTUAL_VIEW -> "view";
            case MATERIALIZED_VIEW -> "materialized view";
        };
    }

    /** Refuses a table that is not what the statement calls it. */
    static void checkKind(Table table, String expected, TableName name) {
        if (!kindOf(table).equals(expected)) {
            throw invalid(name.position(), "'" + name + "' is a " + kindOf(table) + ", not a " + expected);
        }
    }
}
