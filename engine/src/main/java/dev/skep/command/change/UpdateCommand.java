package dev.skep.command.change;

import dev.skep.analyze.scope.Source;
import dev.skep.command.Command;
import dev.skep.command.CommandContext;
import dev.skep.command.PlannedQuery;
import dev.skep.command.Result;
import dev.skep.command.write.RowAction;
import dev.skep.command.write.TableInsert;
import dev.skep.command.write.Target;
import dev.skep.expr.Case;
import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.plan.Aggregate;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Statement;
import dev.skep.syntax.tree.TableName;
import dev.skep.type.Primitive;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** UPDATE, or DELETE if there are no assignments. */
public record UpdateCommand(
        TableName table,
        List<Statement.Assignment> assignments,
        @Nullable Expression where) implements Command {
    @Override
    public Result run(CommandContext context) {
        return rewrite(context).run(context);
    }

    @Override
    public List<PlannedQuery> explain(CommandContext context) {
        return rewrite(context).explain(context);
    }

    private Rewrite rewrite(CommandContext context) {
        boolean deletes = assignments.isEmpty();
        Target target =
                new Target(TargetScan.owned(table, deletes ? "delete from" : "update", context), List.of(), false);

        TargetScan searched = TargetScan.of(table, null, context);
        Source matches = where == null ? searched.source() : context.analyzer().where(searched.source(), where);
        Plan files = new Aggregate(matches.plan(), List.of(searched.file()), List.of());
        Search search = new Search(files, Repeatability.holds(files), false);

        TargetScan old = TargetScan.of(table, null, context);
        ClauseBinder clauses = new ClauseBinder(target, old.source(), context);
        Expr condition = clauses.predicate(where);
        List<Expr> changed = deletes ? List.copyOf(old.row()) : clauses.updated(old.row(), assignments);
        Column chosen = context.columns().create("_chosen", Primitive.BOOLEAN);
        List<Expr> row = new ArrayList<>();
        for (int i = 0; i < changed.size(); i++) {
            Column before = old.row().get(i);
            row.add(changed.get(i).equals(before) ? before : Case.ifElse(chosen, changed.get(i), before));
        }
        Expr action =
                Case.ifElse(chosen, (deletes ? RowAction.DELETE : RowAction.WRITE).literal(), RowAction.KEEP.literal());

        Plan read = old.inSearchedPartitions(clauses.plan(), condition, search);
        Plan rows = Project.extend(read, List.of(chosen), List.of(condition));
        TableInsert insert = TableInsert.of(target, rows, row, action, List.of(old.file()), context);
        return new Rewrite(search, insert, old.file(), false);
    }
}
