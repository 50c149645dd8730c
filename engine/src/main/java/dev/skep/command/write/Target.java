package dev.skep.command.write;

import dev.skep.catalog.PartitionNames;
import dev.skep.catalog.Table;
import dev.skep.command.CommandContext;
import dev.skep.command.ddl.PartitionSpecs;
import dev.skep.config.Settings;
import dev.skep.config.WriteSettings;
import dev.skep.error.Position;
import dev.skep.error.SkepException;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.syntax.tree.TableName;
import dev.skep.type.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The part of a table that a statement writes.
 *
 * @param fixed the values, as text, of the first partition columns; the others are taken from the rows
 * @param overwrite whether the partitions that are written lose their old rows
 */
public record Target(Table table, List<String> fixed, boolean overwrite) {
    /** Finds a table whose rows a statement may change. {@code action} goes in the error, as in "insert into". */
    public static Table writable(TableName name, String action, CommandContext context) {
        Table table = context.table(name);
        if (table.view() != null) {
            throw SkepException.invalid(
                    name.position(),
                    "cannot " + action + " " + table.qualifiedName() + ", as it is a "
                            + (table.isView() ? "view" : "materialized view"));
        }
        return table;
    }

    /** Without a PARTITION clause, all partition columns are taken from the rows. */
    public static Target of(Table table, @Nullable PartitionSpec spec, boolean overwrite, CommandContext context) {
        List<String> fixed = new ArrayList<>();
        if (spec != null) {
            Map<String, @Nullable String> given = PartitionSpecs.values(table, spec, context);
            String dynamic = null;
            for (Field column : table.partitionColumns()) {
                String value = given.get(column.name());
                if (!given.containsKey(column.name())) {
                    throw SkepException.invalid(
                            spec.position(),
                            "PARTITION must name every partition column, and lacks '" + column.name() + "'");
                }
                if ("".equals(value)) {
                    throw SkepException.invalid(
                            spec.position(),
                            "partition column '" + column.name() + "' cannot be given the empty string");
                }
                if (value == null) {
                    dynamic = column.name();
                } else if (dynamic != null) {
                    throw SkepException.invalid(
                            spec.position(),
                            "partition column '" + column.name() + "' cannot have a value, as '" + dynamic
                                    + "' comes before it and has none");
                } else {
                    fixed.add(value);
                }
            }
        }
        return new Target(table, fixed, overwrite);
    }

    /** The partition columns that the rows supply. */
    public List<Field> dynamic() {
        List<Field> all = table.partitionColumns();
        return all.subList(fixed.size(), all.size());
    }

    /** All the columns that the rows supply. */
    public List<Field> columns() {
        List<Field> columns = new ArrayList<>(table.columns());
        columns.addAll(dynamic());
        return columns;
    }

    /** The partition's name, or the start of the partitions' names. */
    public String partition(Settings settings) {
        return PartitionNames.of(table.partitionColumns(), fixed, settings);
    }

    /** Applies the guard rails on dynamic partitions that a script has set. */
    void checkDynamic(Settings settings, Position position) {
        if (dynamic().isEmpty()) {
            return;
        }
        if (!settings.get(WriteSettings.DYNAMIC_PARTITIONS)) {
            throw SkepException.invalid(
                    position, "give every partition column a value, or SET hive.exec.dynamic.partition=true");
        }
        if (fixed.isEmpty()
                && settings.get(WriteSettings.DYNAMIC_PARTITION_MODE).equalsIgnoreCase("strict")) {
            throw SkepException.invalid(
                    position,
                    "give the first partition column a value, or SET hive.exec.dynamic.partition.mode=nonstrict");
        }
    }
}
