package dev.skep.command.ddl;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.skep.catalog.Partition;
import dev.skep.catalog.PartitionValues;
import dev.skep.catalog.Snapshot;
import dev.skep.catalog.Table;
import dev.skep.command.CommandContext;
import dev.skep.config.TableSettings;
import dev.skep.error.Position;
import dev.skep.error.SkepException;
import dev.skep.expr.Column;
import dev.skep.expr.Evaluator;
import dev.skep.expr.Expr;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.syntax.tree.Query;
import dev.skep.type.Field;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.type.ValueOrder;
import dev.skep.vector.Batch;
import dev.skep.vector.Boxing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Chooses and orders partitions by expressions over their values. */
public final class PartitionFilter {
    private final Table table;
    private final CommandContext context;
    private final List<Column> columns = new ArrayList<>();

    public PartitionFilter(Table table, CommandContext context) {
        this.table = table;
        this.context = context;
        for (Field field : table.partitionColumns()) {
            columns.add(context.columns().create(field.name(), field.type()));
        }
    }

    /** The partitions for a clause that may compare, as in {@code PARTITION (day < '2024-01-01')}. */
    public static List<Partition> matching(Table table, PartitionSpec spec, Snapshot snapshot, CommandContext context) {
        Map<String, PartitionSpec.Entry> equalities = new LinkedHashMap<>();
        List<PartitionSpec.Entry> comparisons = new ArrayList<>();
        for (PartitionSpec.Entry entry : spec.entries()) {
            if (!entry.operator().equals("=")
                    || equalities.putIfAbsent(entry.column().name(), entry) != null) {
                comparisons.add(entry);
            }
        }
        List<Partition> partitions = PartitionSpecs.matching(
                table, new PartitionSpec(List.copyOf(equalities.values()), spec.position()), snapshot, context);
        return new PartitionFilter(table, context).comparing(partitions, comparisons);
    }

    List<Partition> comparing(List<Partition> partitions, List<PartitionSpec.Entry> entries) {
        List<Partition> left = partitions;
        for (PartitionSpec.Entry entry : entries) {
            left = entry.value() == null ? left : comparing(left, entry);
        }
        return left;
    }

    private List<Partition> comparing(List<Partition> partitions, PartitionSpec.Entry entry) {
        int index = PartitionSpecs.indexOf(table, entry.column());
        Position position = entry.column().position();
        String defaultName = context.settings().get(TableSettings.DEFAULT_PARTITION);
        if (defaultName.equals(entry.text())) {
            boolean equal = entry.operator().equals("=");
            if (!equal && !entry.operator().equals("!=")) {
                throw SkepException.invalid(position, "the default partition can be compared only with = and !=");
            }
            return partitions.stream()
                    .filter(partition -> partition.values().get(index).equals(defaultName) == equal)
                    .toList();
        }
        Type type = entry.operator().equals("like")
                ? Primitive.STRING
                : columns.get(index).type();
        Expression value = new Expression.Cast(requireNonNull(entry.value()), type, null, position);
        return where(
                partitions,
                new Expression.Operator(
                        entry.operator(), List.of(new Expression.Name(entry.column()), value), position));
    }

    public List<Partition> where(List<Partition> partitions, Expression condition) {
        Expr test = context.analyzer().expression(condition, columns);
        if (test.type() != Primitive.BOOLEAN) {
            throw SkepException.invalid(condition.position(), "a condition must be BOOLEAN, not " + test.type());
        }
        List<@Nullable Object> passes = evaluate(test, partitions);
        return IntStream.range(0, partitions.size())
                .filter(row -> Boolean.TRUE.equals(passes.get(row)))
                .mapToObj(partitions::get)
                .toList();
    }

    public List<Partition> sorted(List<Partition> partitions, List<Query.SortItem> order) {
        List<Integer> rows =
                new ArrayList<>(IntStream.range(0, partitions.size()).boxed().toList());
        for (Query.SortItem item : order.reversed()) {
            if (!(item.key() instanceof Expression.Name)) {
                throw SkepException.invalid(item.key().position(), "partitions can be ordered only by their columns");
            }
            List<@Nullable Object> keys = evaluate(context.analyzer().expression(item.key(), columns), partitions);
            Comparator<Object> ascending = ValueOrder::compare;
            Comparator<Object> values = item.ascending() ? ascending : ascending.reversed();
            Comparator<@Nullable Object> all = requireNonNullElse(item.nullsFirst(), !item.ascending())
                    ? Comparator.nullsFirst(values)
                    : Comparator.nullsLast(values);
            rows.sort((a, b) -> all.compare(keys.get(a), keys.get(b)));
        }
        return rows.stream().map(partitions::get).toList();
    }

    private List<@Nullable Object> evaluate(Expr expression, List<Partition> partitions) {
        List<@Nullable Object> values = new ArrayList<>();
        if (partitions.isEmpty()) {
            return values;
        }
        Batch batch = Boxing.batch(
                columns.stream().map(Column::type).toList(),
                PartitionValues.of(table, partitions, context.functions()));
        var result =
                Evaluator.of(List.of(expression), columns, context.functions()).evaluate(batch)[0];
        for (int row = 0; row < partitions.size(); row++) {
            values.add(Boxing.get(expression.type(), result, row));
        }
        return values;
    }
}
