package dev.skep.command.write;

import dev.skep.catalog.CatalogEditor;
import dev.skep.catalog.Table;
import dev.skep.command.Command;
import dev.skep.command.CommandContext;
import dev.skep.command.PlannedQuery;
import dev.skep.command.Result;
import dev.skep.command.ddl.ColumnLists;
import dev.skep.command.ddl.CreateTable;
import dev.skep.command.ddl.TableDefinition;
import dev.skep.error.ErrorCode;
import dev.skep.error.Position;
import dev.skep.error.SkepException;
import dev.skep.expr.Column;
import dev.skep.plan.Plan;
import dev.skep.storage.Folders;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Query;
import dev.skep.syntax.tree.QueryBody;
import dev.skep.type.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * CREATE TABLE AS SELECT. The table appears together with its rows.
 *
 * @param finishing turns the table that the statement describes into the one to create
 */
public record CreateAsSelectCommand(CreateTable statement, Query query, UnaryOperator<Table> finishing)
        implements Command {
    public CreateAsSelectCommand(CreateTable statement, Query query) {
        this(statement, query, UnaryOperator.identity());
    }

    @Override
    public Result run(CommandContext context) {
        if (TableDefinition.exists(statement, context)) {
            return Result.NONE;
        }
        TableInsert insert = insert(context);
        try (PendingWrites pending = new PendingWrites(context)) {
            pending.create(insert.target().table());
            pending.transaction().edit(editor -> checkStillFits(insert.target(), editor, context));
            return pending.runUnless(() -> TableDefinition.exists(statement, context), List.of(insert));
        }
    }

    /** What was checked before the query ran must hold at the commit too. */
    private static void checkStillFits(Target target, CatalogEditor editor, CommandContext context) {
        Table table = target.table();
        if (!target.overwrite() && !Folders.list(table.folder()).isEmpty()) {
            throw new SkepException(
                    ErrorCode.CONFLICT, table.location() + " was given files while the statement ran. Run it again");
        }
        if (table.kind() == Table.Kind.MATERIALIZED_VIEW) {
            context.tablesRead().forEach(editor::checkUnaltered);
        }
    }

    @Override
    public List<PlannedQuery> explain(CommandContext context) {
        return PendingWrites.explain(List.of(insert(context)), context);
    }

    @Override
    public void rehearse(CommandContext context) {
        if (!TableDefinition.exists(statement, context)) {
            Table table = insert(context).target().table();
            var _ = context.edit(editor -> editor.create(table));
        }
    }

    private TableInsert insert(CommandContext context) {
        Plan plan = context.analyzer().query(query);
        List<Field> fields = new ArrayList<>();
        for (Column column : plan.output()) {
            fields.add(new Field(nameOf(column, fields, plan.output().size()), column.type()));
        }
        Table table = finishing.apply(TableDefinition.of(statement, fields, context));
        boolean occupied = !Folders.list(table.folder()).isEmpty();
        if (occupied && statement.options().location() != null) {
            throw SkepException.invalid(
                    statement.name().position(), table.location() + " has files already. Give an empty LOCATION");
        }
        Target target = new Target(table, List.of(), occupied);
        return insert(
                target,
                plan,
                Identifier.names(statement.partitionNames()),
                statement.name().position(),
                context);
    }

    /** Hive numbers a column that is listed again without an alias, as in {@code SELECT a.k, b.k}. */
    private String nameOf(Column column, List<Field> earlier, int width) {
        boolean listed = query.body() instanceof QueryBody.Select select
                && select.items().size() == width
                && select.items().get(earlier.size()).aliases().isEmpty();
        String name = column.name();
        for (int copy = 1; listed && ColumnLists.indexOf(earlier, name) >= 0; copy++) {
            name = column.name() + "_" + copy;
        }
        return name;
    }

    /** The columns that are named as partition columns go last; the others keep their order. */
    static TableInsert insert(
            Target target, Plan query, List<String> partitionNames, Position position, CommandContext context) {
        List<Column> ordered = new ArrayList<>(query.output());
        for (String name : partitionNames) {
            ordered.stream()
                    .filter(column -> column.name().equalsIgnoreCase(name))
                    .findFirst()
                    .ifPresent(column -> {
                        ordered.remove(column);
                        ordered.add(column);
                    });
        }
        return TableInsert.of(
                target, query, ColumnMapping.of(target, List.of(), context).row(ordered, position), context);
    }
}
