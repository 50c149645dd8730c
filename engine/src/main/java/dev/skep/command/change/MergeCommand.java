package dev.skep.command.change;

import static java.util.Objects.requireNonNullElse;

import dev.skep.analyze.scope.Source;
import dev.skep.command.Command;
import dev.skep.command.CommandContext;
import dev.skep.command.PlannedQuery;
import dev.skep.command.Result;
import dev.skep.command.write.RowAction;
import dev.skep.command.write.TableInsert;
import dev.skep.command.write.Target;
import dev.skep.error.SkepException;
import dev.skep.expr.Case;
import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Literal;
import dev.skep.function.Signature;
import dev.skep.function.aggregate.Aggregates;
import dev.skep.plan.Aggregate;
import dev.skep.plan.Filter;
import dev.skep.plan.Join;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.syntax.tree.Statement;
import dev.skep.syntax.tree.Statement.MergeClause;
import dev.skep.type.Primitive;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** MERGE: one outer join of the touched files with the source, in which each row takes the first clause that fits. */
public record MergeCommand(Statement.Merge statement) implements Command {
    @Override
    public Result run(CommandContext context) {
        return rewrite(context).run(context);
    }

    @Override
    public List<PlannedQuery> explain(CommandContext context) {
        return rewrite(context).explain(context);
    }

    private Rewrite rewrite(CommandContext context) {
        checkClauses();
        Target target = new Target(TargetScan.owned(statement.table(), "merge into", context), List.of(), false);
        boolean inserts = statement.clauses().stream().anyMatch(MergeClause.Insert.class::isInstance);
        boolean changesOld = !statement.clauses().stream().allMatch(MergeClause.Insert.class::isInstance);

        TargetScan old = TargetScan.of(statement.table(), statement.alias(), context);
        Source source = context.analyzer().from(statement.source());
        Source kept = changesOld && !Repeatability.holds(source.plan())
                ? context.analyzer().shared(source)
                : null;
        Search search = changesOld ? search(kept, context) : null;
        Column inSource = context.columns().create("_in_source", Primitive.BOOLEAN);
        Plan unmarked = requireNonNullElse(kept, source).plan();
        Source marked = new Source(Project.extend(unmarked, List.of(inSource), List.of(Literal.TRUE)), source.scope());
        Join.Kind kind = !changesOld ? Join.Kind.RIGHT : inserts ? Join.Kind.FULL : Join.Kind.LEFT;
        Source pairs = context.analyzer().join(kind, old.source(), marked, statement.on());
        Expr isOld = Exprs.isNotNull(old.file());
        Expr matched = Exprs.and(isOld, Exprs.isNotNull(inSource));
        if (search != null && !search.repeatable()) {
            // ON may pair other rows each time, so the matches are counted among the very pairs that are written.
            pairs = context.analyzer().shared(pairs);
            search = new Search(mostMatches(new Filter(pairs.plan(), matched), old, context), false, true);
        } else if (search != null && pairs.plan() instanceof Join join) {
            Plan searched = old.inSearchedPartitions(join.left(), join.condition(), search);
            pairs = new Source(join.withInputs(List.of(searched, join.right())), pairs.scope());
        }
        ClauseBinder clauses = new ClauseBinder(target, pairs, context);

        List<Expr> conditions = new ArrayList<>();
        List<Expr> actions = new ArrayList<>();
        List<List<? extends Expr>> rows = new ArrayList<>();
        for (MergeClause clause : statement.clauses()) {
            Expr applies = clause instanceof MergeClause.Insert ? Exprs.not(isOld) : matched;
            conditions.add(Exprs.and(applies, clauses.condition(clause.condition())));
            actions.add((clause instanceof MergeClause.Delete ? RowAction.DELETE : RowAction.WRITE).literal());
            rows.add(
                    switch (clause) {
                        case MergeClause.Update update -> clauses.updated(old.row(), update.assignments());
                        case MergeClause.Delete _ -> old.row();
                        case MergeClause.Insert insert ->
                            clauses.inserted(insert.columns(), insert.values(), insert.position());
                    });
        }

        // Each condition is evaluated once, as it need not be deterministic.
        List<Column> fits = conditions.stream()
                .map(_ -> context.columns().create("_fits", Primitive.BOOLEAN))
                .toList();
        List<Expr> wanted = new ArrayList<>(fits);
        wanted.add(changesOld ? isOld : Literal.FALSE);
        Plan plan = new Filter(Project.extend(clauses.plan(), fits, conditions), Exprs.or(wanted));
        List<Expr> row = new ArrayList<>();
        for (Column before : old.row()) {
            List<Expr> values =
                    rows.stream().<Expr>map(each -> each.get(row.size())).toList();
            row.add(new Case(List.copyOf(fits), values, before));
        }
        Expr action = new Case(List.copyOf(fits), actions, RowAction.KEEP.literal());
        TableInsert insert = TableInsert.of(target, plan, row, action, List.of(old.file()), context);

        return new Rewrite(search, insert, old.file(), inserts);
    }

    private void checkClauses() {
        Set<Class<?>> seen = new HashSet<>();
        boolean matchesAll = false;
        for (MergeClause clause : statement.clauses()) {
            if (!seen.add(clause.getClass())) {
                throw SkepException.invalid(
                        clause.position(), "MERGE takes at most one UPDATE, one DELETE and one INSERT");
            }
            if (!(clause instanceof MergeClause.Insert)) {
                if (matchesAll) {
                    throw SkepException.invalid(
                            clause.position(), "the first of two WHEN MATCHED clauses needs AND and a condition");
                }
                matchesAll = clause.condition() == null;
            }
        }
    }

    /** Reads the rows that are {@code kept} of the source, or else the source once more. */
    private Search search(@Nullable Source kept, CommandContext context) {
        TargetScan old = TargetScan.of(statement.table(), statement.alias(), context);
        Source source = kept != null ? kept : context.analyzer().from(statement.source());
        Plan pairs = context.analyzer()
                .join(Join.Kind.INNER, old.source(), source, statement.on())
                .plan();
        return new Search(mostMatches(pairs, old, context), Repeatability.holds(pairs, source.plan()), kept != null);
    }

    /** Each file that has a match, and the most matches that one of its rows has. */
    private static Plan mostMatches(Plan pairs, TargetScan old, CommandContext context) {
        Aggregate.Measure matches = measure("count", List.of(), context);
        Plan rows = new Aggregate(pairs, List.of(old.file(), old.id()), List.of(matches));
        return new Aggregate(rows, List.of(old.file()), List.of(measure("max", List.of(matches.column()), context)));
    }

    private static Aggregate.Measure measure(String name, List<Expr> arguments, CommandContext context) {
        Signature function = Aggregates.resolve(name, Exprs.arguments(arguments), context.functions());
        return new Aggregate.Measure(
                context.columns().create("_matches", function.result()), function, arguments, false, Literal.TRUE);
    }
}
