package dev.skep.command.show;

import static java.util.Objects.requireNonNullElse;

import dev.skep.catalog.Partition;
import dev.skep.catalog.PartitionValues;
import dev.skep.catalog.Snapshot;
import dev.skep.catalog.Table;
import dev.skep.command.CommandContext;
import dev.skep.command.Result;
import dev.skep.command.ddl.ColumnLists;
import dev.skep.command.ddl.PartitionSpecs;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.stats.ColumnStatistics;
import dev.skep.stats.Distribution;
import dev.skep.storage.Confinement;
import dev.skep.syntax.tree.Identifier;
import dev.skep.type.ArrayType;
import dev.skep.type.Field;
import dev.skep.type.Layout;
import dev.skep.type.MapType;
import dev.skep.type.Primitive;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.type.ValueOrder;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** DESCRIBE of a column or a part of one, with its statistics if FORMATTED. Nothing is scanned. */
final class ColumnDescription {
    private static final String NO_COMMENT = "from deserializer";
    private static final int FREQUENT_VALUES = 10;
    private static final int[] PERCENTILES = {1, 5, 10, 25, 50, 75, 90, 95, 99};

    private final Sheet sheet = new Sheet("column_property", "value");
    private final Type type;
    private final CommandContext context;

    private ColumnDescription(Type type, CommandContext context) {
        this.type = type;
        this.context = context;
    }

    static Result show(DescribeTable show, CommandContext context) {
        Table table = context.table(show.table());
        Partition partition = TableDescription.partition(table, show.partition(), context);
        List<Field> columns = table.allColumns();
        Field column =
                columns.get(ColumnLists.require(columns, show.column().getFirst(), "in table '" + table.name() + "'"));
        Type type = column.type();
        for (Identifier step : show.column().subList(1, show.column().size())) {
            type = member(type, step);
        }
        String name = show.column().getLast().text();
        if (show.detail() != DescribeTable.Detail.FORMATTED) {
            Sheet sheet = new Sheet("col_name", "data_type", "comment");
            for (Field field :
                    type instanceof StructType(List<Field> fields) ? fields : List.of(new Field(name, type))) {
                sheet.padded(field.name().toLowerCase(Locale.ROOT), field.type().toString(), NO_COMMENT);
            }
            return sheet.result();
        }
        boolean partitioning = table.partitionColumns().contains(column);
        ColumnStatistics statistics =
                show.column().size() > 1 || table.isView() ? null : statistics(table, partition, column, context);
        ColumnDescription description = new ColumnDescription(type, context);
        description.describe(
                name,
                statistics,
                partitioning ? table.storage().comments().getOrDefault(column.name(), "") : NO_COMMENT);
        return description.sheet.result();
    }

    private static Type member(Type type, Identifier step) {
        return switch (type) {
            case ArrayType(Type element) when step.name().equals("$elem$") -> element;
            case MapType map when step.name().equals("$key$") -> map.key();
            case MapType map when step.name().equals("$value$") -> map.value();
            case StructType(List<Field> fields) ->
                fields.stream()
                        .filter(field -> field.name().equalsIgnoreCase(step.name()))
                        .map(Field::type)
                        .findFirst()
                        .orElseThrow(() -> noPart(type, step));
            default -> throw noPart(type, step);
        };
    }

    private static SkepException noPart(Type type, Identifier step) {
        return new SkepException(
                ErrorCode.COLUMN_NOT_FOUND, step.position(), type + " has no part '" + step.name() + "'");
    }

    /** Merged over the partitions that have them; null if none has. */
    private static @Nullable ColumnStatistics statistics(
            Table table, @Nullable Partition partition, Field column, CommandContext context) {
        try (Snapshot snapshot = context.catalog().snapshot()) {
            List<Partition> partitions = partition == null ? snapshot.partitions(table) : List.of(partition);
            int index = table.partitionColumns().indexOf(column);
            if (index >= 0) {
                return ofValues(PartitionValues.of(table, partitions, context.functions()), index, column.type());
            }
            // Statistics hold values of the rows.
            partitions.forEach(each -> Confinement.checkListed(each.folder()));
            return snapshot.sketches(table, partitions).stream()
                    .flatMap(known -> known.get(column).stream())
                    .reduce(ColumnStatistics::merge)
                    .orElse(null);
        }
    }

    /** As in Hive, the figures of a partition column count partitions, not rows. */
    private static ColumnStatistics ofValues(List<List<@Nullable Object>> rows, int index, Type type) {
        List<Object> values = rows.stream()
                .map(row -> row.get(index))
                .filter(Objects::nonNull)
                .sorted(ValueOrder::compare)
                .toList();
        boolean ordered = !values.isEmpty() && type.layout() != Layout.BYTES;
        var lengths =
                values.stream().mapToInt(value -> value.toString().length()).summaryStatistics();
        return new ColumnStatistics(
                values.size(),
                rows.size() - values.size(),
                ordered ? values.getFirst() : null,
                ordered ? values.getLast() : null,
                values.stream().distinct().count(),
                null,
                lengths.getAverage(),
                Math.max(0, lengths.getMax()),
                Collections.frequency(values, true),
                Collections.frequency(values, false),
                Distribution.EMPTY);
    }

    private void describe(String name, @Nullable ColumnStatistics found, String comment) {
        boolean known = found != null;
        ColumnStatistics figures = requireNonNullElse(found, ColumnStatistics.empty());
        boolean sized = known && type.layout() == Layout.BYTES;
        boolean truths = known && type == Primitive.BOOLEAN;
        sheet.padded("col_name", name).padded("data_type", type.toString());
        figure("min", known && !sized && !truths, bound(figures.min()));
        figure("max", known && !sized && !truths, bound(figures.max()));
        figure("num_nulls", known, figures.nulls());
        figure("distinct_count", known && !truths && type != Primitive.BINARY, figures.distinct());
        figure("avg_col_len", sized, figures.averageLength());
        figure("max_col_len", sized, figures.maxLength());
        figure("num_trues", truths, figures.trues());
        figure("num_falses", truths, figures.falses());
        sheet.padded("bit_vector", "").padded("comment", comment);
        if (known) {
            sheet.padded("COLUMN_STATS_ACCURATE", "{\\\"COLUMN_STATS\\\":{\\\"" + name + "\\\":\\\"true\\\"}}");
            distribution(figures.distribution());
        }
    }

    private void distribution(Distribution distribution) {
        List<Distribution.Count> frequent = distribution.frequent();
        for (int i = 0; i < Math.min(FREQUENT_VALUES, frequent.size()); i++) {
            sheet.padded(
                    "most_frequent_" + (i + 1),
                    text(frequent.get(i).value()) + " (" + frequent.get(i).rows() + ")");
        }
        if (type.layout() != Layout.BYTES && type != Primitive.BOOLEAN) {
            for (int percent : PERCENTILES) {
                distribution
                        .quantile(percent / 100.0)
                        .ifPresent(value -> sheet.padded("percentile_" + percent, text(value)));
            }
        }
    }

    private void figure(String name, boolean shown, Object value) {
        sheet.padded(name, shown ? value.toString() : "");
    }

    /** Hive keeps the bounds of a FLOAT as doubles, and shows them so. A column without values has the bounds 0. */
    private String bound(@Nullable Object value) {
        if (value == null && (type.isIntegral() || type.layout() == Layout.DOUBLE)) {
            return type.isIntegral() ? "0" : "0.0";
        }
        return value instanceof Double real ? real.toString() : text(value);
    }

    private String text(@Nullable Object value) {
        return SqlText.escape(requireNonNullElse(PartitionSpecs.text(type, value, context.functions()), ""), "");
    }
}
