package dev.skep.command.ddl;

import dev.skep.catalog.Table;
import dev.skep.catalog.TableConstraint;
import dev.skep.catalog.TableProperties;
import dev.skep.command.CommandContext;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What TBLPROPERTIES may say. */
final class PropertyRules {
    static final String TRANSACTIONAL = "transactional";
    private static final String TRANSACTIONAL_KIND = "transactional_properties";

    private PropertyRules() {}

    /** The properties with those that they imply. */
    static Map<String, String> completed(Map<String, String> given) {
        Map<String, String> properties = new TreeMap<>();
        given.forEach((key, value) -> properties.put(key.equalsIgnoreCase(TRANSACTIONAL) ? TRANSACTIONAL : key, value));
        if (Boolean.parseBoolean(properties.get(TRANSACTIONAL))) {
            properties.put(TRANSACTIONAL, "true");
            properties.putIfAbsent(TRANSACTIONAL_KIND, "default");
        }
        return properties;
    }

    static void check(Table table) {
        if (table.flag(TRANSACTIONAL) && table.kind() == Table.Kind.EXTERNAL_TABLE) {
            throw SkepException.invalid("an external table cannot be transactional");
        }
        if (table.properties().containsKey(TRANSACTIONAL_KIND)
                && !table.properties().containsKey(TRANSACTIONAL)) {
            throw SkepException.invalid("'" + TRANSACTIONAL_KIND + "' needs '" + TRANSACTIONAL + "'='true'");
        }
        requireOneOf(table, TRANSACTIONAL, "true", "false");
        requireOneOf(table, TRANSACTIONAL_KIND, "default", "insert_only");
        for (String key : List.of(
                "skip.header.line.count", "skip.footer.line.count", TableProperties.ROWS, TableProperties.RAW_BYTES)) {
            String value = table.properties().get(key);
            if (value != null && !value.strip().matches("-?\\d{1,18}")) {
                throw new SkepException(
                        ErrorCode.INVALID_VALUE, "'" + key + "' takes a whole number, not '" + value + "'");
            }
        }
    }

    private static void requireOneOf(Table table, String key, String one, String other) {
        String value = table.properties().get(key);
        if (value != null && !value.equalsIgnoreCase(one) && !value.equalsIgnoreCase(other)) {
            throw new SkepException(
                    ErrorCode.INVALID_VALUE, "'%s' takes '%s' or '%s', not '%s'".formatted(key, one, other, value));
        }
    }

    static void checkChange(Table before, Table after) {
        if (after.kind() == Table.Kind.EXTERNAL_TABLE
                && after.constraints().stream().anyMatch(TableConstraint::enabled)) {
            throw SkepException.invalid("a table that enforces constraints cannot become external");
        }
        if (before.flag(TRANSACTIONAL) && !after.flag(TRANSACTIONAL)) {
            throw SkepException.invalid("'" + TRANSACTIONAL + "' cannot be unset");
        }
        if (before.flag(TRANSACTIONAL) && !isInsertOnly(before) && isInsertOnly(after)) {
            throw SkepException.invalid("a transactional table cannot become insert-only");
        }
    }

    private static boolean isInsertOnly(Table table) {
        return "insert_only".equalsIgnoreCase(table.properties().get(TRANSACTIONAL_KIND));
    }

    /** The properties of something that has just been altered. */
    static Map<String, String> touched(Map<String, String> given, CommandContext context) {
        Map<String, String> properties = new TreeMap<>(given);
        String now = Long.toString(context.functions().now().getEpochSecond());
        properties.put(TableProperties.LAST_MODIFIED_BY, context.functions().user());
        properties.put(TableProperties.LAST_MODIFIED_TIME, now);
        properties.put(TableProperties.LAST_DDL_TIME, now);
        return properties;
    }
}
