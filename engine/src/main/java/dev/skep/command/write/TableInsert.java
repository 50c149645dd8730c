package dev.skep.command.write;

import dev.skep.analyze.expression.Calls;
import dev.skep.catalog.Bucketing;
import dev.skep.catalog.Table;
import dev.skep.command.CommandContext;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.exec.Execution;
import dev.skep.exec.staged.Writes;
import dev.skep.exec.write.RowLayout;
import dev.skep.expr.Cast;
import dev.skep.expr.Column;
import dev.skep.expr.Columns;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Literal;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.plan.Sort;
import dev.skep.plan.SortKey;
import dev.skep.type.Field;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Rows on their way into a table.
 *
 * @param plan gives the columns of {@code layout}, a {@link RowAction}, and a BOOLEAN for each of {@code violations}
 */
public record TableInsert(Target target, Plan plan, RowLayout layout, List<String> violations) implements Write {
    /** Inserts every row of {@code source}; {@code values} has the types of the target's columns. */
    public static TableInsert of(Target target, Plan source, List<? extends Expr> values, CommandContext context) {
        return of(target, source, values, RowAction.WRITE.literal(), List.of(), context);
    }

    /** Does with each row what {@code action} says. The plan also ends in the columns {@code carried}. */
    public static TableInsert of(
            Target target,
            Plan source,
            List<? extends Expr> values,
            Expr action,
            List<Column> carried,
            CommandContext context) {
        Table table = target.table();
        Columns columns = context.columns();
        List<Column> row = new ArrayList<>();
        for (Field field : target.columns()) {
            row.add(columns.create(field.name(), field.type()));
        }
        Column actionColumn = columns.create("_action", action.type());
        List<Expr> computed = new ArrayList<>(values);
        computed.add(action);
        computed.addAll(carried);
        List<Column> named = Plan.concat(row, List.of(actionColumn));
        Plan rows = sorted(new Project(source, Plan.concat(named, carried), computed), row, table.bucketing());

        List<Column> output = new ArrayList<>(row);
        List<Expr> expressions = new ArrayList<>(row);
        if (table.bucketing().isBucketed()) {
            output.add(columns.create("_bucket_hash", Primitive.INT));
            expressions.add(bucketHash(table, row, context.analyzer().calls()));
        }
        output.add(actionColumn);
        expressions.add(actionColumn);
        List<String> violations = new ArrayList<>();
        for (EnforcedConstraints.Rule rule : rules(target, row, context)) {
            output.add(columns.create("_constraint", Primitive.BOOLEAN));
            expressions.add(rule.condition());
            violations.add(rule.message());
        }
        output.addAll(carried);
        expressions.addAll(carried);

        List<Type> types = Columns.types(row);
        int stored = table.columns().size();
        int buckets = table.bucketing().isBucketed() ? table.bucketing().count() : 0;
        return new TableInsert(
                target,
                new Project(rows, output, expressions),
                new RowLayout(types.subList(0, stored), types.subList(stored, types.size()), buckets),
                violations);
    }

    /** Files keep the order of their rows, so one sort of all rows sorts each bucket. */
    private static Plan sorted(Plan rows, List<Column> row, Bucketing bucketing) {
        List<SortKey> keys = new ArrayList<>();
        for (Bucketing.SortColumn key : bucketing.sortedBy()) {
            keys.add(new SortKey(named(key.name(), row), !key.ascending(), key.ascending()));
        }
        return keys.isEmpty() ? rows : new Sort(rows, keys);
    }

    private static Expr bucketHash(Table table, List<Column> row, Calls calls) {
        List<Expr> keys = new ArrayList<>();
        for (String name : table.bucketing().columns()) {
            keys.add(named(name, row));
        }
        return calls.scalar("bucket_hash_v" + table.bucketingVersion(), keys);
    }

    private static Column named(String name, List<Column> row) {
        for (Column column : row) {
            if (column.name().equalsIgnoreCase(name)) {
                return column;
            }
        }
        throw new SkepException(
                ErrorCode.COLUMN_NOT_FOUND,
                "the table is clustered or sorted by '" + name + "', which is no longer one of its columns");
    }

    private static List<EnforcedConstraints.Rule> rules(Target target, List<Column> row, CommandContext context) {
        if (target.table().constraints().isEmpty()) {
            return List.of();
        }
        List<Column> all = new ArrayList<>(row);
        Map<Column, Expr> fixed = new HashMap<>();
        for (int i = 0; i < target.fixed().size(); i++) {
            Field field = target.table().partitionColumns().get(i);
            all.add(context.columns().create(field.name(), field.type()));
            fixed.put(
                    all.getLast(),
                    Cast.to(
                            field.type(),
                            new Literal(Primitive.STRING, target.fixed().get(i))));
        }
        return new EnforcedConstraints(target.table(), context)
                .rules(all).stream()
                        .map(rule ->
                                new EnforcedConstraints.Rule(Exprs.substitute(rule.condition(), fixed), rule.message()))
                        .toList();
    }

    @Override
    public String destination() {
        return target.table().qualifiedName();
    }

    @Override
    public long stage(Plan optimized, PendingWrites pending) {
        Execution execution = pending.context().execution();
        TableDestination destination = new TableDestination(target, pending);
        int actionColumn = target.columns().size() + (layout.buckets() > 0 ? 1 : 0);
        long changed = Writes.run(optimized, RowGate.gate(actionColumn, violations), layout, destination, execution);
        destination.finish();
        return changed;
    }
}
