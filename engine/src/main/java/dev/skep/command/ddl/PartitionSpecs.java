package dev.skep.command.ddl;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.skep.catalog.Partition;
import dev.skep.catalog.PartitionNames;
import dev.skep.catalog.Snapshot;
import dev.skep.catalog.Table;
import dev.skep.command.CommandContext;
import dev.skep.config.TableSettings;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.expr.Expr;
import dev.skep.expr.Folding;
import dev.skep.function.FunctionContext;
import dev.skep.function.cast.Casts;
import dev.skep.function.cast.Display;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.type.CharType;
import dev.skep.type.Field;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.vector.Boxing;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a PARTITION clause says about a table. */
public final class PartitionSpecs {
    private PartitionSpecs() {}

    /** The clause's columns in the order written, each with its value as a folder spells it, or null if it has none. */
    public static Map<String, @Nullable String> values(Table table, PartitionSpec spec, CommandContext context) {
        return values(table, spec, true, context);
    }

    /** A search is not {@code strict}: it must find a partition whose value does not suit its column, so as to drop it. */
    private static Map<String, @Nullable String> values(
            Table table, PartitionSpec spec, boolean strict, CommandContext context) {
        Map<String, @Nullable String> values = new LinkedHashMap<>();
        for (PartitionSpec.Entry entry : spec.entries()) {
            Field column = table.partitionColumns().get(indexOf(table, entry.column()));
            if (values.containsKey(column.name()) || !entry.operator().equals("=")) {
                throw SkepException.invalid(
                        entry.column().position(), "give partition column '" + column.name() + "' once, with '='");
            }
            values.put(column.name(), entry.value() == null ? null : spelling(column, entry, strict, context));
        }
        return values;
    }

    static int indexOf(Table table, Identifier column) {
        if (!table.isPartitioned()) {
            throw SkepException.invalid(column.position(), "table '" + table.name() + "' is not partitioned");
        }
        return ColumnLists.require(table.partitionColumns(), column, "a partition column of '" + table.name() + "'");
    }

    private static String spelling(Field column, PartitionSpec.Entry entry, boolean strict, CommandContext context) {
        String written = requireNonNull(entry.text());
        String defaultName = context.settings().get(TableSettings.DEFAULT_PARTITION);
        if (written.equals(defaultName) || !context.settings().get(TableSettings.CHECK_PARTITION_TYPES)) {
            return written;
        }
        Expr constant = context.analyzer().expression(requireNonNull(entry.value()), List.of());
        Object given = Folding.value(constant, context.functions());
        if (given == null) {
            return defaultName;
        }
        Object value = !Casts.isAllowed(constant.type(), column.type())
                ? Casts.convert(written, Primitive.STRING, column.type(), context.functions())
                : Casts.convert(given, constant.type(), column.type(), context.functions());
        if (value == null && strict) {
            throw new SkepException(
                    ErrorCode.INVALID_VALUE,
                    entry.column().position(),
                    "'" + written + "' is no value for partition column '" + column.name() + "', which is "
                            + column.type());
        }
        return requireNonNullElse(text(column.type(), value, context.functions()), written);
    }

    /** A boxed value as a partition's folder spells it. */
    public static @Nullable String text(Type type, @Nullable Object value, FunctionContext context) {
        return switch (value) {
            case null -> null;
            case String text when type instanceof CharType chars -> chars.pad(text);
            case String text -> text;
            case BigDecimal decimal -> decimal.stripTrailingZeros().toPlainString();
            default ->
                (String) Boxing.get(
                        Primitive.STRING, Display.of(type, Boxing.vector(type, List.of(value)), context.zone()), 0);
        };
    }

    /** The name of the one partition that a clause gives all the values of. */
    public static String name(Table table, PartitionSpec spec, CommandContext context) {
        Map<String, @Nullable String> given = values(table, spec, context);
        List<String> values = new ArrayList<>();
        for (Field column : table.partitionColumns()) {
            String value = given.get(column.name());
            if (value == null || value.isEmpty()) {
                throw SkepException.invalid(
                        spec.position(), "partition column '" + column.name() + "' needs a value here");
            }
            values.add(value);
        }
        return PartitionNames.of(table.partitionColumns(), values, context.settings());
    }

    /** The one partition that a clause names, which must exist. */
    public static Partition one(Table table, PartitionSpec spec, Snapshot snapshot, CommandContext context) {
        String name = name(table, spec, context);
        return snapshot.partition(table, name).orElseThrow(() -> notFound(table, spec));
    }

    /** The partitions that have the values which a clause gives; all of them without a clause. */
    public static List<Partition> matching(
            Table table, @Nullable PartitionSpec spec, Snapshot snapshot, CommandContext context) {
        if (spec == null) {
            return snapshot.partitions(table);
        }
        Map<String, @Nullable String> given = values(table, spec, false, context);
        List<@Nullable String> wanted = new ArrayList<>();
        for (Field column : table.partitionColumns()) {
            wanted.add(given.get(column.name()));
        }
        if (!wanted.contains(null)) {
            return snapshot
                    .partition(table, PartitionNames.of(table.partitionColumns(), wanted, context.settings()))
                    .stream()
                    .toList();
        }
        return snapshot.partitions(table).stream()
                .filter(partition -> fits(partition.values(), wanted))
                .toList();
    }

    /** As {@link #matching}, but there must be at least one. */
    public static List<Partition> existing(Table table, PartitionSpec spec, Snapshot snapshot, CommandContext context) {
        List<Partition> partitions = matching(table, spec, snapshot, context);
        if (partitions.isEmpty()) {
            throw notFound(table, spec);
        }
        return partitions;
    }

    /** Refuses a clause that gives a column a value, but not every column before it. */
    public static void checkLeading(Table table, PartitionSpec spec) {
        List<PartitionSpec.Entry> valued =
                spec.entries().stream().filter(entry -> entry.value() != null).toList();
        for (PartitionSpec.Entry entry : valued) {
            if (indexOf(table, entry.column()) >= valued.size()) {
                throw SkepException.invalid(
                        entry.column().position(),
                        "give values for the partition columns before '"
                                + entry.column().name() + "' too");
            }
        }
    }

    private static boolean fits(List<String> values, List<@Nullable String> wanted) {
        for (int i = 0; i < values.size(); i++) {
            if (wanted.get(i) != null && !values.get(i).equals(wanted.get(i))) {
                return false;
            }
        }
        return true;
    }

    public static SkepException notFound(Table table, PartitionSpec spec) {
        return new SkepException(
                ErrorCode.PARTITION_NOT_FOUND, spec.position(), "table '" + table.name() + "' has no such partition");
    }
}
